#include "tests/support/plain_puzzles.h"

#include "core/model/random.h"

#include <algorithm>
#include <unordered_set>

namespace snake::test {
namespace {

constexpr std::string_view kStarts = "^>v<";
constexpr std::string_view kArrows = "urdl";

/// Each character of `body`, `pickups` and `boxes` is the number of a cell.
struct State {
    int heading = 0;
    int owed = 0;
    int toEat = 0;
    std::string body;
    std::string pickups;
    std::string boxes;

    [[nodiscard]] std::string key() const
    {
        std::string key{static_cast<char>(heading), static_cast<char>(owed)};
        return key.append(body).append(1, '\x7f').append(pickups).append(boxes);
    }
};

class PlainRules {
public:
    explicit PlainRules(const PlainPuzzle& puzzle)
        : m_width(static_cast<int>(puzzle.rows.front().size()))
        , m_height(static_cast<int>(puzzle.rows.size()))
    {
        for (const std::string& row : puzzle.rows) {
            m_cells += row;
        }
        for (char cell = 0; const char symbol : m_cells) {
            if (kStarts.contains(symbol)) {
                m_start.heading = static_cast<int>(kStarts.find(symbol));
                m_start.body = cell;
            } else if (std::string_view("*abc").contains(symbol)) {
                m_start.pickups += cell;
                m_start.toEat += symbol == '*' ? 1 : 0;
            } else if (symbol == 'o') {
                m_start.boxes += cell;
            }
            ++cell;
        }
        m_start.toEat = puzzle.goal > 0 ? std::min(puzzle.goal, m_start.toEat) : m_start.toEat;
        for (m_start.owed = puzzle.length - 1; m_start.owed > 0; --m_start.owed) {
            const char behind = beside(m_start.body.back(), (m_start.heading + 2) % 4);
            if (at(behind) != '.') {
                break;
            }
            m_start.body += behind;
        }
        m_hasExit = m_cells.contains('@');
    }

    [[nodiscard]] const State& start() const { return m_start; }

    [[nodiscard]] bool passes(const State& state) const
    {
        return m_hasExit ? at(state.body.front()) == '@' : state.toEat == 0;
    }

    [[nodiscard]] std::optional<State> after(const State& state, int heading) const
    {
        const int back = (heading + 2) % 4;
        const char from = state.body.front();
        const char to = ahead(from, heading);
        const char symbol = at(to);
        const char against = kArrows[static_cast<std::size_t>(back)];
        if (state.heading == back || to == from || symbol == '#' || symbol == against
            || at(from) == against || (symbol == '@' && state.toEat > 0)
            || (symbol >= '1' && symbol <= '3' && !isOpen(state, symbol - '1'))) {
            return std::nullopt;
        }
        State next = state;
        next.heading = heading;
        if (const std::size_t box = state.boxes.find(to); box != std::string::npos) {
            const char beyond = beside(to, heading);
            if (!std::string_view(".^>v<*abcoxyz").contains(at(beyond))
                || state.pickups.contains(beyond) || state.boxes.contains(beyond)
                || state.body.contains(beyond)) {
                return std::nullopt;
            }
            next.boxes[box] = beyond;
            std::ranges::sort(next.boxes);
        }
        if (std::erase(next.pickups, to) > 0 && symbol == '*') {
            ++next.owed;
            next.toEat = std::max(0, next.toEat - 1);
        }
        if (next.owed > 0) {
            --next.owed;
        } else {
            next.body.pop_back();
        }
        if (next.body.contains(to)) {
            return std::nullopt;
        }
        next.body.insert(next.body.begin(), to);
        return next;
    }

private:
    [[nodiscard]] char at(char cell) const { return m_cells[static_cast<std::size_t>(cell)]; }

    [[nodiscard]] char beside(char cell, int heading) const
    {
        const int x = cell % m_width + (heading == 1 ? 1 : 0) - (heading == 3 ? 1 : 0);
        const int y = cell / m_width + (heading == 2 ? 1 : 0) - (heading == 0 ? 1 : 0);
        return static_cast<char>((y + m_height) % m_height * m_width + (x + m_width) % m_width);
    }

    [[nodiscard]] char ahead(char cell, int heading) const
    {
        char to = beside(cell, heading);
        while (at(to) >= 'A' && at(to) <= 'Z') {
            const auto first = static_cast<char>(m_cells.find(at(to)));
            to = beside(first == to ? static_cast<char>(m_cells.rfind(at(to))) : first, heading);
        }
        return to;
    }

    [[nodiscard]] bool isOpen(const State& state, int colour) const
    {
        for (char cell = 0; const char symbol : m_cells) {
            if ((symbol == 'a' + colour && state.pickups.contains(cell))
                || (symbol == 'x' + colour && !state.body.contains(cell)
                    && !state.boxes.contains(cell))) {
                return false;
            }
            ++cell;
        }
        return true;
    }

    int m_width;
    int m_height;
    std::string m_cells;
    bool m_hasExit = false;
    State m_start;
};

class Painter {
public:
    Painter(std::uint64_t seed, PlainPuzzle& puzzle) : m_random(Seed{seed}), m_rows(puzzle.rows) {}

    int between(int least, int most) { return least + m_random.below(most - least + 1); }

    void fill(int width, int height, bool isWalled)
    {
        const std::string floor(static_cast<std::size_t>(width), '.');
        m_rows.assign(static_cast<std::size_t>(height), floor);
        if (isWalled) {
            m_rows.front() = m_rows.back() = std::string(floor.size(), '#');
            for (std::string& row : m_rows) {
                row.front() = row.back() = '#';
            }
        }
    }

    /// Puts `count` of `symbols` on floor, as long as there is some.
    void scatter(int count, std::string_view symbols)
    {
        std::vector<char*> floor;
        for (std::string& row : m_rows) {
            for (char& symbol : row) {
                if (symbol == '.') {
                    floor.push_back(&symbol);
                }
            }
        }
        for (; count > 0 && !floor.empty(); --count) {
            const auto cell = floor.begin() + m_random.below(static_cast<int>(floor.size()));
            **cell =
                symbols[static_cast<std::size_t>(m_random.below(static_cast<int>(symbols.size())))];
            floor.erase(cell);
        }
    }

private:
    Random m_random;
    std::vector<std::string>& m_rows;
};

} // namespace

std::string PlainPuzzle::text() const
{
    std::string text = "snakemap 3\npace: steps\nlength: " + std::to_string(length) + '\n';
    text += goal > 0 ? "goal: " + std::to_string(goal) + "\n\n" : "\n";
    for (const std::string& row : rows) {
        text += row + '\n';
    }
    return text;
}

PlainPuzzle smallPuzzle(std::uint64_t seed)
{
    PlainPuzzle puzzle;
    Painter paint(seed, puzzle);
    puzzle.length = paint.between(1, 5);
    puzzle.goal = paint.between(0, 3);
    const bool isWalled = paint.between(0, 1) == 0;
    const int width = isWalled ? 6 : paint.between(4, 5);
    paint.fill(width, isWalled ? 5 : 4, isWalled);
    paint.scatter(1, kStarts);
    const int exits = paint.between(0, 2);
    paint.scatter(exits, "@");
    paint.scatter(paint.between(exits > 0 ? 0 : 1, 3), "*");
    paint.scatter(paint.between(0, 3) == 0 ? 2 : 0, "A");
    paint.scatter(isWalled ? 0 : paint.between(3, 6), "#");
    paint.scatter(paint.between(0, 2), "o");
    paint.scatter(paint.between(0, 2), "1123");
    paint.scatter(paint.between(0, 3), "aabcxxxxyz");
    paint.scatter(paint.between(0, 2), kArrows);
    return puzzle;
}

PlainPuzzle roomPuzzle(std::uint64_t seed)
{
    PlainPuzzle puzzle;
    Painter paint(seed, puzzle);
    puzzle.length = paint.between(3, 5);
    paint.fill(10, 7, true);
    if (paint.between(0, 1) == 0) { // Two rooms, with a door between them.
        const auto column = static_cast<std::size_t>(paint.between(5, 7));
        for (std::string& row : puzzle.rows) {
            row[column] = '#';
        }
        puzzle.rows[static_cast<std::size_t>(paint.between(1, 5))][column] = '1';
    }
    paint.scatter(paint.between(0, 4), "#");
    paint.scatter(1, kStarts);
    paint.scatter(paint.between(2, 4), "*");
    paint.scatter(paint.between(1, 2), "o");
    paint.scatter(paint.between(0, 3) > 0 ? 1 : 0, "@");
    paint.scatter(paint.between(0, 1), "1");
    paint.scatter(paint.between(1, 2), "axx");
    paint.scatter(paint.between(0, 2), kArrows);
    return puzzle;
}

PlainAnswer searchPlainly(const PlainPuzzle& puzzle, std::string_view opening)
{
    const PlainRules rules(puzzle);
    std::vector<State> level{rules.start()};
    for (const char move : opening) {
        level.front() =
            rules.after(level.front(), static_cast<int>(std::string_view("URDL").find(move)))
                .value();
    }
    std::unordered_set<std::string> seen{level.front().key()};
    for (int moves = 1; !level.empty(); ++moves) {
        std::vector<State> nextLevel;
        for (const State& state : level) {
            for (int heading = 0; heading < 4; ++heading) {
                std::optional<State> next = rules.after(state, heading);
                if (next && rules.passes(*next)) {
                    return {moves, seen.size()};
                }
                if (next && seen.insert(next->key()).second) {
                    nextLevel.push_back(std::move(*next));
                }
            }
        }
        level = std::move(nextLevel);
    }
    return {std::nullopt, seen.size()};
}

} // namespace snake::test
