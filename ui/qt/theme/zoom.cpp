#include "ui/qt/theme/zoom.h"

#include <QApplication>
#include <QFormLayout>
#include <QGridLayout>
#include <QWidget>

#include <algorithm>
#include <cmath>
#include <utility>

namespace snake::qt {
namespace {

/// A window has a zoom of 2 from twice this size.
constexpr QSizeF kUnzoomedWindow(900, 560);
constexpr double kZoomStep = 0.25;

constexpr const char* kZoomProperty = "snakeZoom";
constexpr const char* kFontFactorProperty = "snakeFontFactor";
constexpr const char* kMarginsProperty = "snakeMargins";
constexpr const char* kSpacingProperty = "snakeSpacing";

double zoomFor(QSize window)
{
    const double room = std::min(window.width() / kUnzoomedWindow.width(),
                                 window.height() / kUnzoomedWindow.height());
    return std::max(1.0, std::floor(room / kZoomStep) * kZoomStep);
}

void zoomFont(QWidget& widget)
{
    const QVariant factor = widget.property(kFontFactorProperty);
    if (!factor.isValid()) {
        return; // It inherits its size.
    }
    const double scale = factor.toDouble() * zoomOf(&widget);
    const QFont usual = QApplication::font();
    QFont font = widget.font();
    if (usual.pointSizeF() > 0) {
        font.setPointSizeF(usual.pointSizeF() * scale);
    } else {
        font.setPixelSize(qRound(usual.pixelSize() * scale));
    }
    widget.setFont(font);
}

/// `value` as it was the first time that this was asked, which is before any zoom.
template <typename Value>
Value unzoomed(QLayout& layout, const char* property, Value value)
{
    if (!layout.property(property).isValid()) {
        layout.setProperty(property, QVariant::fromValue(value));
    }
    return layout.property(property).value<Value>();
}

template <typename Table>
void zoomSpacing(Table& table, double zoom)
{
    const QSize gaps =
        unzoomed(table, kSpacingProperty, QSize(table.horizontalSpacing(), table.verticalSpacing()))
        * zoom;
    table.setHorizontalSpacing(gaps.width());
    table.setVerticalSpacing(gaps.height());
}

void zoomLayouts(const QObject& owner, double zoom)
{
    for (QLayout* layout : owner.findChildren<QLayout*>(Qt::FindDirectChildrenOnly)) {
        zoomLayouts(*layout, zoom); // First, since they may inherit its spacing.
        layout->setContentsMargins(unzoomed(*layout, kMarginsProperty, layout->contentsMargins())
                                   * zoom);
        if (auto* grid = qobject_cast<QGridLayout*>(layout)) {
            zoomSpacing(*grid, zoom);
        } else if (auto* form = qobject_cast<QFormLayout*>(layout)) {
            zoomSpacing(*form, zoom);
        } else {
            layout->setSpacing(
                qRound(unzoomed(*layout, kSpacingProperty, layout->spacing()) * zoom));
        }
    }
}

void zoomTree(QWidget& widget, double zoom)
{
    zoomFont(widget);
    zoomLayouts(widget, zoom);
    for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!child->isWindow()) {
            zoomTree(*child, zoom);
        }
    }
}

/// Zooms each widget as it joins the content. It hears all of the application's events, so there is
/// one only while there is a zoom.
class NewcomerFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if ((event->type() == QEvent::ParentChange || event->type() == QEvent::ShowToParent)
            && watched->isWidgetType()) {
            auto* widget = static_cast<QWidget*>(watched);
            if (const double zoom = zoomOf(widget); zoom > 1) {
                zoomTree(*widget, zoom);
            }
        }
        return false;
    }
};

class WindowFilter : public QObject {
public:
    WindowFilter(QWidget* content, QWidget* window) : QObject(content), m_content(content)
    {
        window->installEventFilter(this);
        setZoom(window->isVisible() ? zoomFor(window->size()) : 1);
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Resize) {
            setZoom(zoomFor(static_cast<QWidget*>(watched)->size()));
        }
        return false;
    }

private:
    void setZoom(double zoom)
    {
        if (qFuzzyCompare(zoom, zoomOf(m_content))) {
            return;
        }
        m_content->setProperty(kZoomProperty, zoom);
        m_content->setProperty(kFontFactorProperty, 1.0);
        if (zoom > 1) {
            QCoreApplication::instance()->installEventFilter(&m_newcomers);
        } else {
            QCoreApplication::instance()->removeEventFilter(&m_newcomers);
        }
        zoomTree(*m_content, zoom); // Last, since a widget may answer by making new ones.
    }

    QWidget* m_content;
    NewcomerFilter m_newcomers;
};

/// Every widget's font follows the zoom, so a change of font stands for a change of zoom.
class FontFilter : public QObject {
public:
    FontFilter(QWidget* widget, std::function<void()> onChange)
        : QObject(widget)
        , m_onChange(std::move(onChange))
    {
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::FontChange) {
            m_onChange();
        }
        return false;
    }

private:
    std::function<void()> m_onChange;
};

} // namespace

void zoomWithWindow(QWidget* content, QWidget* window)
{
    new WindowFilter(content, window);
}

double zoomOf(const QWidget* widget)
{
    for (; widget != nullptr && !widget->isWindow(); widget = widget->parentWidget()) {
        if (const QVariant zoom = widget->property(kZoomProperty); zoom.isValid()) {
            return zoom.toDouble();
        }
    }
    return 1;
}

int zoomed(const QWidget* widget, int pixels)
{
    return qRound(pixels * zoomOf(widget));
}

void keepZoomed(QWidget* widget, const std::function<void()>& resize)
{
    new FontFilter(widget, resize);
    resize();
}

void scaleFont(QWidget* widget, double factor)
{
    widget->setProperty(kFontFactorProperty, factor);
    zoomFont(*widget);
}

} // namespace snake::qt
