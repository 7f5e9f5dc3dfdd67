#pragma once

#include "core/flow/play_page.h"
#include "core/session/panel.h"
#include "ui/console/screens/session_screen.h"

#include <memory>

namespace snake::console {

/// Shows a flow::PlayPage.
class PlayScreen final : public SessionScreen {
public:
    PlayScreen(App& app, std::shared_ptr<flow::PlayPage> page)
        : SessionScreen(app)
        , m_page(std::move(page))
    {
    }

    void press(const Keystroke& stroke) override;
    void advance() override;

private:
    [[nodiscard]] Session& session() override { return m_page->session(); }
    [[nodiscard]] Text heading() override { return snake::headingOf(session().game().setup()); }
    [[nodiscard]] Card card() override;

    std::shared_ptr<flow::PlayPage> m_page;
};

} // namespace snake::console
