#include "ui/qt/common/activating_click.h"

#include <QEvent>
#include <QTimer>
#include <QWidget>

#include <utility>

namespace snake::qt {
namespace {

/// No system marks that click. It comes just before the window is activated, or just after.
class ActivatingClickFilter : public QObject {
public:
    explicit ActivatingClickFilter(QWidget* surface) : QObject(surface)
    {
        m_grace.setSingleShot(true);
        m_grace.setInterval(150);
        connect(&m_grace, &QTimer::timeout, this,
                [this, surface] { m_isAway = m_isAway && !surface->isActiveWindow(); });
    }

protected:
    bool eventFilter(QObject* /*surface*/, QEvent* event) override
    {
        switch (event->type()) {
        case QEvent::WindowBlocked: m_hasDialog = true; return false;
        case QEvent::WindowDeactivate: m_isAway = !m_hasDialog; return false;
        case QEvent::WindowActivate:
            m_hasDialog = false;
            // Queued, so that what the window does when it is activated uses none of the time.
            QMetaObject::invokeMethod(&m_grace, qOverload<>(&QTimer::start), Qt::QueuedConnection);
            return false;
        case QEvent::Hide: m_isAway = false; return false;
        case QEvent::MouseButtonPress:
        case QEvent::MouseButtonDblClick:
            m_isIgnoring = std::exchange(m_isAway, false);
            return m_isIgnoring;
        case QEvent::MouseButtonRelease: return std::exchange(m_isIgnoring, false);
        default: return false;
        }
    }

private:
    QTimer m_grace;
    bool m_hasDialog = false; ///< Closing one brings the window back with no click on it.
    bool m_isAway = false;
    bool m_isIgnoring = false;
};

} // namespace

void ignoreActivatingClick(QWidget* surface)
{
    surface->installEventFilter(new ActivatingClickFilter(surface));
}

} // namespace snake::qt
