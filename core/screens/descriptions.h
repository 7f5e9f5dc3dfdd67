#pragma once

#include "core/input/player_slots.h"
#include "core/profile/scores/score_catalogue.h"
#include "core/profile/scores/statistics.h"
#include "core/profile/scores/stored_game.h"
#include "core/profile/skins.h"
#include "core/screens/form.h"
#include "core/screens/pages/guide.h"
#include "core/session/daily.h"
#include "core/text/icon.h"

#include <algorithm>
#include <filesystem>
#include <span>

/// What each kind of page shows, with no word of how. Any callback here may replace the description
/// that holds it, so call a copy.
namespace snake::screens {

struct Button {
    Text label;
    Key key = Key::Enter; ///< For a front end that has no pointer.
    std::function<void()> press;
};

/// Presses the button that has `key`, and returns whether there is one.
inline bool pressButton(std::span<const Button> buttons, std::optional<Key> key)
{
    const auto button = std::ranges::find(buttons, key, &Button::key);
    if (button == buttons.end()) {
        return false;
    }
    std::function(button->press)();
    return true;
}

struct Row {
    Text label;
    std::function<void()> choose; ///< Empty if the row cannot be chosen now.
    Icon icon = Icon::Snake;
    Text detail{};                 ///< A few words, such as a map's name or a count.
    Text help{};                   ///< A sentence.
    std::vector<Button> buttons{}; ///< What else can be done with it.
    bool isDefault = false;        ///< The cursor starts here.
};

struct Section {
    enum class Style : std::uint8_t {
        Lead,   ///< The thing to do next, and perhaps a second.
        Tiles,  ///< The ways to play.
        Places, ///< The other main places to go.
        List,   ///< Each with its buttons.
        Links,  ///< The lesser places.
    };

    Style style = Style::List;
    std::vector<Row> rows{};
};

struct Menu {
    Text title; ///< Empty for the home page, which shows the logo.
    std::vector<Section> sections{};
    Text intro{};
    Text whenEmpty{};
    std::vector<Button> buttons{};
    int generation = 0; ///< When this changes, the cursor goes back to the default row.
};

/// How people join a match. Each function says whether someone new has joined.
struct Joining {
    std::vector<Text> seats; ///< Who plays with what.
    std::function<bool(Key)> withKey;
    std::function<bool(const Gamepad&)> withGamepad;
};

/// When a description goes out of date by the clock alone, and what to call then.
struct Expiry {
    std::chrono::sys_seconds time;
    std::function<void()> renew;

    [[nodiscard]] Milliseconds timeLeft() const
    {
        return std::max(Milliseconds(0),
                        std::chrono::ceil<Milliseconds>(time - std::chrono::system_clock::now()));
    }
};

/// A row of pictures to choose from.
struct Shelf {
    struct Board {
        std::function<std::optional<Map>()> read;
    };
    struct Icons {
        Icon icon = Icon::Snake;
        int count = 1;
    };
    struct Fruits {
        int count = 1;
        std::optional<std::string> id{}; ///< As in the settings; otherwise the player's own.
    };

    struct Option {
        Text name;
        /// With none, the name stands in its place.
        std::variant<std::monostate, Board, Icons, Fruits, Skin, Illustration> picture;
        bool isChosen = false;
        std::function<void()> choose;
        Text help{};
        std::optional<int> starsNeeded{}; ///< While it is locked, and choosing it does nothing.
    };

    Text label;
    std::vector<Option> options{};
    Text value{};           ///< What is chosen, where that is none of the options.
    bool takesMany = false; ///< Each option is switched on and off by itself.
    bool isEnabled = true;

    [[nodiscard]] Text chosenName() const
    {
        const auto chosen = std::ranges::find_if(options, &Option::isChosen);
        return chosen == options.end() ? value : chosen->name;
    }
};

/// The medals of today's challenge, and how the last weeks went.
struct Calendar {
    static constexpr int kWeeks = 5;
    static constexpr std::array kWeekdays{message("weekday", "Mo"), message("weekday", "Tu"),
                                          message("weekday", "We"), message("weekday", "Th"),
                                          message("weekday", "Fr"), message("weekday", "Sa"),
                                          message("weekday", "Su")};

    struct Prize {
        Medal medal = Medal::Bronze;
        Points score = 0;
        bool isWon = false;
        Text name{}; ///< It says if it is won.
    };
    struct Day {
        int number = 1; ///< In its month.
        bool isPlayed = false;
        std::optional<Medal> medal{};
        Text words{}; ///< The date and its result, for one who cannot see it.
    };

    std::vector<Prize> prizes{};
    std::vector<Day> days{}; ///< From a Monday up to today.
    Text tally{};            ///< The medals of all time.
};

/// A page with a form and a button that starts something, beside a picture of a map.
struct FormSheet {
    Text title;
    Text intro;
    std::vector<Text> facts{};
    Form form{};
    std::optional<Map> picture{};
    Text problem{}; ///< Why the game cannot start.
    std::function<void()> start{};
    std::vector<Button> buttons{};
    std::optional<Joining> joining{};
    Text startLabel{};           ///< "Start" if empty.
    std::vector<Button> links{}; ///< To other pages, apart from the form.
    std::optional<Expiry> expiry{};
    std::vector<Shelf> shelves{};       ///< The same ones each time.
    std::optional<GameSetup> opening{}; ///< The game, for an edition that can draw it as `picture`.
    std::optional<Calendar> calendar{};
};

/// What a finished game came to in the data folder, to show with its closing banner.
struct GameResult {
    std::vector<Text> notes{};
    std::vector<RankedGame>
        neighbours{}; ///< The game's row between those next to it, in the top ten.
    int rank = 0;
    std::optional<Skin> newSkin{}; ///< That the game has earned.
    std::vector<Button> buttons{}; ///< Their keys are none of the game's.
};

struct Scoreboard {
    struct RowButton {
        Text label;
        Key key = Key::Enter;
        std::function<void(const StoredGame&)> press;
    };

    Shelf ways;
    ScoredGames games{}; ///< Of the way that is chosen.
    std::size_t current = 0;
    std::function<void(const ScoredGame&)> choose{};
    /// For its picture. It reads a file, so ask just for what is shown.
    std::function<std::optional<GameSetup>(const ScoredGame&)> setupOf{};

    // Of the current game.
    Caption caption{};
    std::vector<RankedGame> rows{};
    std::filesystem::path highlighted{};
    std::vector<RowButton> rowButtons{};
    std::vector<Button> gameButtons{};

    Text whenEmpty{};
    std::vector<Button> buttons{};
};

struct Report {
    /// Modes score on different scales, so each has a plot of its own.
    struct Plot {
        Text title;
        std::vector<Statistics::Score> scores;
    };

    Text title; ///< It says so while games are still being counted.
    Statistics statistics;
    std::vector<Plot> plots{}; ///< The mode played last comes first.
};

struct Guide {
    Text title; ///< Empty for the welcome, which shows the logo.
    std::vector<GuideSection> sections;
};

} // namespace snake::screens
