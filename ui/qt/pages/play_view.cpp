#include "ui/qt/pages/play_view.h"

namespace snake::qt {

PlayView::PlayView(std::shared_ptr<flow::PlayPage> page) : m_page(std::move(page))
{
    connect(this, &GamePage::requested, this, [this](Request request) { m_page->obey(request); });
    connect(&controller(), &GameController::changed, this, [this] { m_page->update(); });
    connect(&controller(), &GameController::phaseChanged, this,
            [this] { setAftermath(m_page->aftermath()); });
}

PlayView::~PlayView()
{
    setSession(nullptr);
}

void PlayView::present()
{
    if (controller().session() != &m_page->session()) {
        setSession(&m_page->session());
    }
    setAftermath(m_page->aftermath());
}

} // namespace snake::qt
