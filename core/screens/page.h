#pragma once

#include "core/screens/descriptions.h"

#include <cstdint>
#include <functional>

namespace snake::screens {

/// Where a menu or a button can take the player.
enum class Place : std::uint8_t {
    Home,
    Game,
    Replay,
    NewGame,
    Details, ///< The exact numbers of a new game.
    Continue,
    Library,
    CopyTo, ///< The shelves to which a map can be copied.
    Intake, ///< What has been pasted or opened, before it is kept.
    Daily,
    HighScores,
    Statistics,
    Welcome,
    HowToPlay,
};

/// One of the pages that the player has walked through.
class Page {
public:
    explicit Page(Place place) : m_place(place) {}
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;
    virtual ~Page() = default;

    [[nodiscard]] Place place() const { return m_place; }

    /// Reads again what the page shows. It is called before each showing, and not before.
    virtual void refresh() {}

    /// The player has left it. A view may keep the object for a moment longer.
    virtual void close() {}

private:
    Place m_place;
};

/// A page that is nothing but its description.
template <typename Description>
class DescribedPage final : public Page {
public:
    DescribedPage(Place place, std::function<Description()> describe)
        : Page(place)
        , m_describe(std::move(describe))
    {
    }

    [[nodiscard]] const Description& description() const { return m_description; }
    void refresh() override { m_description = m_describe(); }

private:
    std::function<Description()> m_describe;
    Description m_description;
};

using MenuPage = DescribedPage<Menu>;
using FormPage = DescribedPage<FormSheet>;
using ScoresPage = DescribedPage<Scoreboard>;
using ReportPage = DescribedPage<Report>;
using GuidePage = DescribedPage<Guide>;

} // namespace snake::screens
