#include "ui/qt/shell/arrivals.h"

#include "core/flow/intake.h"
#include "ui/qt/common/paths.h"

#include <QMimeData>
#include <QUrl>

namespace snake::qt {

bool canTakeIn(const QMimeData& data)
{
    return data.hasUrls() ? data.urls().value(0).isLocalFile() : data.hasText();
}

void takeIn(flow::Navigator& navigator, const QMimeData& data)
{
    if (const QUrl first = data.urls().value(0); first.isLocalFile()) {
        flow::takeInFile(navigator, toPath(first.toLocalFile()));
    } else {
        flow::takeInText(navigator, data.text().toStdString());
    }
}

} // namespace snake::qt
