#pragma once

#include "core/flow/page.h"
#include "core/text/messages/common.h"
#include "ui/console/screens/form_items.h"
#include "ui/console/screens/list_screen.h"

#include <memory>

namespace snake::console {

/// Draws any flow::Lobby: Start, the form and the other buttons, as one list.
class LobbyScreen final : public ListScreen {
public:
    LobbyScreen(App& app, std::shared_ptr<flow::LobbyPage> page)
        : ListScreen(app)
        , m_page(std::move(page))
    {
    }

    void advance() override
    {
        if (timeToWake() == Duration(0)) {
            std::function(m_page->description().expiry->renew)();
        }
    }

    [[nodiscard]] std::optional<Duration> timeToWake() const override
    {
        return m_page->description().expiry.transform(&flow::Expiry::timeLeft);
    }

protected:
    Contents contents() override
    {
        const flow::Lobby& lobby = m_page->description();
        Contents page{lobby.title, formItems(app(), lobby.form), lobby.facts};
        page.items.insert(page.items.begin(),
                          {.label = lobby.startLabel.empty() ? msg::kStart : lobby.startLabel,
                           .choose = lobby.start});
        for (const flow::Button& button : lobby.buttons) {
            page.items.push_back({.label = button.label, .choose = button.press});
        }
        page.buttons = lobby.links;
        for (MenuItem& item : page.items) {
            item.help = lobby.problem.empty() ? lobby.intro : lobby.problem;
        }
        return page;
    }

private:
    std::optional<Map> picture() override
    {
        return m_page->description().picture.value_or(Map{.tiles = Tiles({1, 1})});
    }

    std::shared_ptr<flow::LobbyPage> m_page;
};

} // namespace snake::console
