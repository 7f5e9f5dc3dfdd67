#include "ui/qt/shell/page_stack.h"

#include "ui/qt/common/page.h"

#include <QBoxLayout>

namespace snake::qt {

PageStack::PageStack() : m_layout(new QVBoxLayout(this))
{
    m_layout->setContentsMargins({});
}

void PageStack::open(QWidget* page)
{
    if (!m_pages.empty()) {
        m_pages.back().focus = window()->focusWidget();
        setFocus();
        top()->hide();
    }
    closeWhere(*page->metaObject());
    page->hide();
    m_layout->addWidget(page);
    m_pages.push_back({page});
    showTop();
}

void PageStack::back()
{
    if (m_pages.size() > 1) {
        closeAt(m_pages.size() - 1);
        showTop();
    }
}

void PageStack::backToFirst()
{
    while (m_pages.size() > 1) {
        closeAt(m_pages.size() - 1);
    }
    m_pages.front().focus.clear();
    showTop();
}

void PageStack::closeAt(std::size_t index)
{
    QWidget* page = m_pages[index].page;
    m_pages.erase(m_pages.begin() + static_cast<std::ptrdiff_t>(index));
    if (!page->isHidden()) {
        setFocus();
        page->hide();
    }
    emit closing(page);
    // Later, since it may be the one that asked.
    page->deleteLater();
}

void PageStack::closeWhere(const QMetaObject& pageClass)
{
    for (std::size_t index = m_pages.size(); index-- > 1;) {
        if (m_pages[index].page->metaObject() == &pageClass) {
            closeAt(index);
        }
    }
}

void PageStack::showTop()
{
    const Entry entry = m_pages.back();
    if (!entry.page->isHidden()) {
        return;
    }
    entry.page->show();
    // A page may have placed the focus itself on being shown.
    if (!entry.page->isAncestorOf(window()->focusWidget())) {
        if (entry.focus && entry.focus->isEnabled() && entry.focus->isVisibleTo(this)) {
            entry.focus->setFocus();
        } else if (auto* page = qobject_cast<Page*>(entry.page);
                   page != nullptr && page->focusProxy() == nullptr) {
            page->focusFirst();
        } else {
            entry.page->setFocus();
        }
    }
    emit turned();
}

} // namespace snake::qt
