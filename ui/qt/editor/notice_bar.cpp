#include "ui/qt/editor/notice_bar.h"

#include "core/text/messages/editor.h"
#include "core/text/messages/widgets.h"
#include "ui/qt/common/widgets.h"

#include <QBoxLayout>

namespace snake::qt {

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
