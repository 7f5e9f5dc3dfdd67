#include "ui/qt/pages/replay_view.h"

#include "ui/qt/common/button_box.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/pages/replay_bar.h"

#include <QBoxLayout>

namespace snake::qt {

ReplayView::ReplayView(std::shared_ptr<flow::ReplayPage> page)
    : m_page(std::move(page))
    , m_footer(new QWidget)
{
    QLabel* caption = makeLabel(m_page->caption(), Role::Muted);
    caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* buttons = new ButtonBox(QBoxLayout::LeftToRight, Qt::TabFocus);
    auto* column = new QVBoxLayout(m_footer);
    auto* row = new QHBoxLayout;
    column->setContentsMargins({});
    column->addWidget(new ReplayBar(m_page->session(), controller()));
    column->addLayout(row);
    row->addWidget(caption, 1);
    row->addWidget(buttons);
    buttons->present(m_page->buttons());
    addFooter(m_footer);

    setSession(&m_page->session());
    connect(this, &GamePage::requested, this, [this](Request request) { m_page->obey(request); });
}

// The board and the controls refer to the session, which would otherwise go first.
ReplayView::~ReplayView()
{
    setSession(nullptr);
    delete m_footer;
}

} // namespace snake::qt
