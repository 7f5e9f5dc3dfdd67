#pragma once

#include "core/flow/replay_page.h"
#include "ui/console/screens/session_screen.h"

#include <memory>

namespace snake::console {

/// Shows a flow::ReplayPage.
class ReplayScreen final : public SessionScreen {
public:
    ReplayScreen(App& app, std::shared_ptr<flow::ReplayPage> page)
        : SessionScreen(app)
        , m_page(std::move(page))
    {
    }

    void press(const Keystroke& stroke) override;

private:
    [[nodiscard]] Session& session() override { return m_page->session(); }
    [[nodiscard]] Text heading() override;
    [[nodiscard]] Card card() override;

    std::shared_ptr<flow::ReplayPage> m_page;
};

} // namespace snake::console
