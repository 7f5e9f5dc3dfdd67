#include "ui/qt/shell/notice_queue.h"

#include "ui/qt/common/widgets.h"

#include "core/text/messages/widgets.h"
#include <QBoxLayout>

namespace snake::qt {

NoticeQueue::NoticeQueue() : m_label(makeParagraph(Role::Warning))
{
    nameAccessibly(this, message("Notices"));
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* dismiss = makeButton(msg::kDismiss);
    dismiss->setFocusPolicy(Qt::TabFocus);
    connect(dismiss, &QPushButton::clicked, this, [this] {
        m_notices.pop_front();
        showFirst();
    });

    auto* row = new QHBoxLayout;
    row->addWidget(m_label, 1);
    row->addWidget(dismiss);
    auto* outer = new QHBoxLayout(this);
    outer->setContentsMargins(12, 8, 12, 0);
    outer->addWidget(makeCard(row));
    row->setContentsMargins(14, 6, 8, 6);
    keepTranslated(this, [this] { showFirst(); });
}

void NoticeQueue::post(const Text& notice)
{
    if (std::ranges::count(m_notices, notice) == 0) {
        m_notices.push_back(notice);
        showFirst();
    }
}

void NoticeQueue::showFirst()
{
    if (!m_notices.empty()) {
        const std::size_t more = m_notices.size() - 1;
        m_label->setText(translated(more == 0 ? m_notices.front()
                                              : message("%1 (%2 more)")(m_notices.front(), more)));
    }
    setHidden(m_notices.empty());
}

} // namespace snake::qt
