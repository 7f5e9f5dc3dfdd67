#include "core/screens/pages/shelves.h"

#include "core/library/prepare_game.h"
#include "core/screens/navigator.h"
#include "core/session/sprint.h"
#include "core/text/messages/common.h"
#include "core/text/messages/session.h"
#include "core/text/messages/twists.h"
#include "core/text/names.h"
#include "core/text/unicode.h"

namespace snake::screens {
namespace {

/// Makes the shelves of one choice. Each option changes a copy of it.
class ShelfMaker {
public:
    ShelfMaker(const GameChoice& choice, Navigator& navigator)
        : m_choice(choice)
        , m_navigator(navigator)
    {
    }

    [[nodiscard]] Shelf rules() const
    {
        Shelf shelf{message("Rules")};
        for (const Mode mode : kEnumerators<Mode>) {
            if (wayOf(mode) == Way::Play) {
                shelf.options.push_back({nameOf(mode), Shelf::Icons{iconOf(mode)},
                                         mode == m_choice.mode, setting(&GameChoice::mode, mode),
                                         descriptionOf(mode)});
            }
        }
        return shelf;
    }

    [[nodiscard]] Shelf goals() const
    {
        const int usual = m_usual.rules.goal.value_or(kAllFoods);
        const int chosen = m_choice.goal.value_or(usual);
        Shelf shelf{.label = msg::kGoal, .value = nameOfGoal(chosen)};
        for (const int goal : kSprintGoals) {
            shelf.options.push_back(
                {nameOfGoal(goal == kAllFoods ? std::nullopt : std::optional(goal)),
                 {},
                 goal == chosen,
                 setting(&GameChoice::goal, goal == usual ? std::nullopt : std::optional(goal))});
        }
        return shelf;
    }

    /// The built-in ones, and then the player's own that is chosen, or else the newest.
    [[nodiscard]] Shelf boards() const
    {
        const std::optional<Size> field = fieldOf(m_choice);
        const std::string chosen =
            m_choice.map.empty() ? std::string(usualMapOf(m_choice.mode)) : m_choice.map;
        const auto nameOfField = [](Size size) {
            return msg::kDimensions(size.width, size.height);
        };
        Shelf shelf{.label = message("Board"),
                    .value = field ? nameOfField(*field) : Text(message("Your own"))};
        if (const std::optional<Size> own = m_usual.field) {
            shelf.options.push_back({nameOfField(*own),
                                     Shelf::Board{[own] { return emptyField(*own); }}, field == own,
                                     choosingMap({})});
        }
        const auto add = [&](const MapSummary& map) {
            // The tutorials' board has the name of their rules.
            const Text name = map.id == usualMapOf(Mode::Classic)
                                  ? message("Classic board")
                                  : safeText(map.name, kLongestShownName);
            shelf.options.push_back({name, Shelf::Board{[read = map.read] { return read().map; }},
                                     !field && map.id == chosen, choosingMap(map.id)});
        };
        const auto claimOf = [&](const MapSummary& map) {
            return std::pair(!field && map.id == chosen,
                             map.stamp ? map.stamp->time : std::filesystem::file_time_type::max());
        };
        // A sprint has a field of the size of Medium, with a table of its own.
        const auto isLikeOwnField = [&](const MapSummary& map) {
            return m_usual.field && map.id == kFieldMapIds[1];
        };
        const bool isMatch = m_usual.seating == Seating::Match;
        const MapSummary* own = nullptr;
        for (const MapSummary& map : m_navigator.catalogue().maps().entries()) {
            if (map.isBuiltIn()) {
                if (map.isArena() == isMatch && !isLikeOwnField(map)) {
                    add(map);
                }
            } else if (map.starts > (isMatch ? 1 : 0) && !map.isLevel()
                       && (own == nullptr || claimOf(map) > claimOf(*own))) {
                own = &map;
            }
        }
        if (own != nullptr) {
            add(*own);
        }
        return shelf;
    }

    [[nodiscard]] Shelf speeds() const
    {
        constexpr std::array kSpeeds{std::pair{Gear(3), message("speed", "Gentle")},
                                     std::pair{Gear(), message("speed", "Steady")},
                                     std::pair{kLivelyGear, message("speed", "Lively")},
                                     std::pair{Gear(9), message("speed", "Fast")},
                                     std::pair{Gear(11), message("speed", "Wild")}};
        const bool isFree = hasStartingGear(m_choice.mode);
        const Gear chosen = m_choice.gear.value_or(m_usual.rules.gear);
        Shelf shelf{.label = message("Speed"),
                    .value = msg::kGearSpeed(chosen.number()),
                    .isEnabled = isFree};
        for (int bolts = 1; const auto& [gear, name] : kSpeeds) {
            shelf.options.push_back({name, Shelf::Icons{Icon::Bolt, bolts++},
                                     isFree && gear == chosen, setting(&GameChoice::gear, gear)});
        }
        return shelf;
    }

    [[nodiscard]] Shelf foods() const
    {
        const int chosen = m_choice.foods.value_or(m_usual.rules.foods);
        Shelf shelf{.label = msg::kFoods, .value = msg::kNumberOfFoods(chosen)};
        for (const int count : {1, 2, 3, 5, 10}) {
            shelf.options.push_back({msg::kNumberOfFoods(count), Shelf::Fruits{count},
                                     count == chosen, setting(&GameChoice::foods, count)});
        }
        return shelf;
    }

    [[nodiscard]] Shelf twists() const
    {
        const Twists chosen = m_choice.twists;
        Shelf shelf{.label = msg::kTwists, .takesMany = true};
        for (const Twist twist : kEnumerators<Twist>) {
            const GuideFigure figure = figureOf(twist);
            const bool isOn = chosen.has(twist);
            shelf.options.push_back(
                {figure.title, figure.picture, isOn,
                 setting(&GameChoice::twists, isOn ? chosen.without(twist) : chosen.with(twist)),
                 figure.caption});
        }
        return shelf;
    }

    [[nodiscard]] Shelf players() const
    {
        Shelf shelf{msg::kPlayers};
        for (int count = 1; count <= kMaxPlayers; ++count) {
            shelf.options.push_back({plural("%1 player", "%1 players")(count),
                                     Shelf::Icons{Icon::Snake, count}, count == m_choice.players,
                                     seating(count, botsIn(m_choice))});
        }
        return shelf;
    }

    [[nodiscard]] Shelf bots() const
    {
        Shelf shelf{msg::kBots};
        for (int count = 0; count < kMaxSnakes; ++count) {
            // The players make way for the bots, and a match with none needs two.
            const int people = std::clamp(m_choice.players, count == 0 ? 2 : 1, kMaxSnakes - count);
            shelf.options.push_back({plural("%1 bot", "%1 bots")(count),
                                     Shelf::Icons{Icon::Robot, count}, count == botsIn(m_choice),
                                     seating(people, count)});
        }
        return shelf;
    }

    [[nodiscard]] Shelf strengths() const
    {
        Shelf shelf{.label = msg::kBotStrength, .isEnabled = botsIn(m_choice) > 0};
        for (int swords = 1; const ControllerKind strength : kBotStrengths) {
            shelf.options.push_back({nameOf(strength), Shelf::Icons{Icon::Swords, swords++},
                                     strength == m_choice.botStrength,
                                     setting(&GameChoice::botStrength, strength)});
        }
        return shelf;
    }

private:
    [[nodiscard]] std::function<void()> choosing(const GameChoice& next) const
    {
        return std::bind_front(&Navigator::change, &m_navigator, next);
    }

    [[nodiscard]] std::function<void()> setting(auto member, const auto& value) const
    {
        GameChoice next = m_choice;
        next.*member = value;
        return choosing(next);
    }

    [[nodiscard]] std::function<void()> choosingMap(const std::string& id) const
    {
        GameChoice next = m_choice;
        next.map = id;
        next.field.reset();
        return choosing(next);
    }

    [[nodiscard]] std::function<void()> seating(int people, int botCount) const
    {
        GameChoice next = m_choice;
        seat(next, people, botCount);
        return choosing(next);
    }

    const GameChoice& m_choice;
    const ModePreset& m_usual = presetOf(m_choice.mode);
    Navigator& m_navigator;
};

} // namespace

std::vector<Shelf> shelvesFor(const GameChoice& choice, Navigator& navigator)
{
    const ShelfMaker make(choice, navigator);
    if (wayOf(choice.mode) == Way::Versus) {
        return {make.players(), make.bots(),   make.strengths(),
                make.boards(),  make.speeds(), make.foods()};
    }
    std::vector shelves{isSprint(choice.mode) ? make.goals() : make.rules(), make.boards(),
                        make.speeds(), make.foods(), make.twists()};
    std::ranges::move(navigator.frontEnd().outfitShelves(), std::back_inserter(shelves));
    return shelves;
}

Twists surpriseTwists(Twists current, Random random)
{
    constexpr int kMost = 3;
    Twists twists = current;
    while (twists == current) {
        twists = {};
        for (int draws = 1 + random.below(kMost); draws > 0; --draws) {
            twists = twists.with(static_cast<Twist>(random.below(enumCount<Twist>())));
        }
    }
    return twists;
}

} // namespace snake::screens
