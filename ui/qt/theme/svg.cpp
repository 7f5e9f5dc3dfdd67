#include "ui/qt/theme/svg.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace snake::qt {
namespace {

/// Qt SVG does not know the variables of CSS.
QString substituted(QString svg, const QVariantMap& variables)
{
    for (qsizetype start = 0; (start = svg.indexOf("var(--", start)) >= 0;) {
        const qsizetype length = svg.indexOf(')', start) + 1 - start;
        const QString inside = svg.sliced(start, length).sliced(6).chopped(1);
        const QVariant value = variables.value(inside.section(", ", 0, 0), inside.section(", ", 1));
        svg.replace(start, length, value.toString());
    }
    return svg;
}

} // namespace

void paintSvg(QPainter& painter, const QString& name, const QRectF& box,
              const QVariantMap& variables)
{
    QFile file(":/art/" + name + ".svg");
    if (!file.open(QFile::ReadOnly)) {
        qFatal("There is no resources/art/%s.svg", qPrintable(name));
    }
    QSvgRenderer(substituted(QString::fromUtf8(file.readAll()), variables).toUtf8())
        .render(&painter, box);
}

} // namespace snake::qt
