#include "ui/qt/editor/panels/notices.h"

#include "core/text/messages/editor.h"
#include "core/text/messages/widgets.h"
#include "ui/qt/common/widgets.h"

#include <QBoxLayout>
#include <QEvent>

namespace snake::qt {
namespace {

class MessageArea : public QScrollArea {
public:
    explicit MessageArea(QLayout* content)
    {
        setFrameShape(QFrame::NoFrame);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setFocusPolicy(Qt::NoFocus);
        setWidgetResizable(true);
        setWidget(new QWidget);
        content->setContentsMargins({});
        widget()->setLayout(content);
        for (QObject* part : widget()->children()) {
            part->installEventFilter(this);
        }
    }

    [[nodiscard]] QSize sizeHint() const override
    {
        return {0,
                std::max(widget()->heightForWidth(width()), widget()->minimumSizeHint().height())};
    }

    [[nodiscard]] QSize minimumSizeHint() const override
    {
        return {0, std::min(sizeHint().height(), 7 * fontMetrics().height())};
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (watched == widget() && event->type() == QEvent::LayoutRequest) {
            updateGeometry();
        } else if (watched->parent() == widget() && event->type() == QEvent::Show) {
            ensureVisible(0, 0);
        }
        return QScrollArea::eventFilter(watched, event);
    }
};

} // namespace

QWidget* makeMessageArea(QLayout* content)
{
    return new MessageArea(content);
}

NoticeBar::NoticeBar(QWidget* parent)
    : QFrame(parent)
    , m_label(makeParagraph(Role::Warning))
    , m_reload(makeButton(msg::editor::kReload))
{
    setRole(this, Role::Card);
    keepTranslated(this, [this] { m_label->setText(translated(m_notice)); });
    QPushButton* dismiss = makeButton(msg::kDismiss);
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    connect(m_reload, &QPushButton::clicked, this, &NoticeBar::reloadRequested);

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QPushButton* button : {m_reload, dismiss}) {
        button->setFocusPolicy(Qt::TabFocus);
        buttons->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 8, 8);
    column->addWidget(m_label);
    column->addLayout(buttons);
    hide();
}

void NoticeBar::tell(const Text& notice, Offer offer)
{
    m_notice = notice;
    m_label->setText(translated(notice));
    m_reload->setVisible(offer == Offer::Reload);
    setVisible(!notice.empty());
}

void NoticeBar::withdraw(const Text& notice)
{
    if (notice == m_notice) {
        tell({});
    }
}

} // namespace snake::qt
