#include "ui/qt/shell/page_stack.h"

#include "core/text/messages/widgets.h"
#include "ui/qt/common/page.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/play/game_page.h"

#include <QBoxLayout>

#include <utility>

namespace snake::qt {

PageStack::PageStack() : m_layout(new QVBoxLayout(this))
{
    m_layout->setContentsMargins({});
}

void PageStack::add(const screens::Page& page, QWidget* view, std::function<void()> present)
{
    if (!m_entries.empty()) {
        putAway(m_entries.back());
    }
    view->hide();
    m_layout->addWidget(view);
    m_entries.push_back({&page, view, std::move(present)});
}

void PageStack::remove(const screens::Page& page)
{
    const auto found = std::ranges::find(m_entries, &page, &Entry::page);
    Entry entry = *found;
    m_entries.erase(found);
    putAway(entry);
    entry.view->deleteLater(); // Later, since it may be the one that asked.
}

void PageStack::showTop()
{
    const Entry entry = m_entries.back();
    const bool isNew = entry.view->isHidden();
    if (isNew && entry.focus) {
        entry.focus->setFocus();
    }
    entry.present();
    if (!isNew) {
        return;
    }
    emit turned();
    entry.view->show();
    QWidget* focus = entry.view->focusWidget();
    if (focus != nullptr && focus->isEnabled() && focus->isVisibleTo(this)) {
        focus->setFocus();
    } else if (auto* page = qobject_cast<Page*>(entry.view)) {
        page->focusFirst();
    } else {
        entry.view->setFocus();
    }
}

void PageStack::putAway(Entry& entry)
{
    if (!entry.view->isHidden()) {
        entry.focus = entry.view->focusWidget();
        setFocus(); // Or Qt would move it on to whatever comes next.
        entry.view->hide();
    }
}

NoticeQueue::NoticeQueue() : m_label(makeParagraph(Role::Warning))
{
    nameAccessibly(this, message("Notices"));
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* dismiss = makeButton(msg::kDismiss);
    dismiss->setFocusPolicy(Qt::TabFocus);
    connect(dismiss, &QPushButton::clicked, this, [this] {
        noteSeen();
        dropSeen();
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

void NoticeQueue::follow(const PageStack& pages)
{
    connect(&pages, &PageStack::turned, this, [this, &pages] {
        m_game = qobject_cast<GamePage*>(pages.top());
        dropSeen();
        if (m_game) {
            connect(m_game, &GamePage::noticeSeen, this, &NoticeQueue::noteSeen,
                    Qt::UniqueConnection);
            connect(m_game, &GamePage::resumed, this, &NoticeQueue::dropSeen, Qt::UniqueConnection);
        }
        showFirst();
    });
}

void NoticeQueue::post(const Text& notice)
{
    if (std::ranges::count(m_notices, notice) == 0) {
        m_notices.push_back(notice);
        showFirst();
    }
}

void NoticeQueue::dropSeen()
{
    if (std::exchange(m_isSeen, false) && !m_notices.empty()) {
        m_notices.pop_front();
        showFirst();
    }
}

void NoticeQueue::paintEvent(QPaintEvent* event)
{
    QFrame::paintEvent(event);
    noteSeen();
}

void NoticeQueue::showFirst()
{
    Text words = m_notices.empty() ? Text() : m_notices.front();
    if (m_notices.size() > 1) {
        words = message("%1 (%2 more)")(words, m_notices.size() - 1);
    }
    m_label->setText(translated(words));
    setHidden(m_game != nullptr || words.empty());
    if (m_game) {
        m_game->showNotice(words);
    }
}

} // namespace snake::qt
