#pragma once

#include "core/screens/pages/library_page.h"
#include "ui/console/screen.h"
#include "ui/console/widgets/menu.h"

namespace snake::console {

/// The library in two lists, the shelves and what is on the open one. The keys act on whichever the
/// cursor is in.
class LibraryScreen final : public Screen {
public:
    LibraryScreen(App& app, std::shared_ptr<screens::LibraryPage> page)
        : Screen(app)
        , m_page(std::move(page))
    {
    }

    void draw(Canvas& canvas) override;
    void press(const Keystroke& stroke) override;

    void advance() override { m_page->advance(); }
    [[nodiscard]] std::optional<Duration> timeToWake() const override;
    void pause(PauseReason reason) override;

private:
    [[nodiscard]] const screens::Library& library() const { return m_page->description(); }
    [[nodiscard]] bool isOnShelves() const { return m_isOnShelves || library().cards.size == 0; }
    [[nodiscard]] const screens::CardList& focused() const;
    [[nodiscard]] std::vector<screens::Button> buttons() const;

    std::shared_ptr<screens::LibraryPage> m_page;
    bool m_isOnShelves = false;
    ListCursor m_shelves;
    ListCursor m_cards;
};

} // namespace snake::console
