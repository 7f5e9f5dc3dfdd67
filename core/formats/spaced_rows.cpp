#include "core/formats/spaced_rows.h"

#include <algorithm>
#include <ranges>

namespace snake {
namespace {

/// Where the grid lies across the page.
struct Columns {
    int first = 1;
    int end = 1;
};

Columns columnsOf(SourceLines rows, const MapSource& source, bool hasSpacesForFloor)
{
    const auto lengthOf = [&](const SourceLine& row) {
        return source.wholeLine(row.number).width();
    };
    if (hasSpacesForFloor
        && std::ranges::adjacent_find(rows, std::not_equal_to(), lengthOf) == rows.end()) {
        // Typed as a rectangle, in which no row need reach both edges.
        return {std::ranges::min(rows, {}, &SourceLine::firstColumn).firstColumn,
                std::ranges::max(rows, {}, &SourceLine::endColumn).endColumn()};
    }
    // The last of the widest, since a chat takes the indent off the first line.
    const SourceLine widest = std::ranges::max(rows | std::views::reverse, {}, &SourceLine::width);
    return {widest.firstColumn, widest.endColumn()};
}

/// The part of `whole` within `columns`, if that is `row` with only spaces round it.
std::optional<SourceLine> widened(const SourceLine& row, const SourceLine& whole, Columns columns)
{
    if (row.firstColumn < columns.first || row.endColumn() > columns.end) {
        return std::nullopt;
    }
    const auto offset = static_cast<std::size_t>(columns.first - 1);
    const auto count = static_cast<std::size_t>(columns.end - columns.first);
    const SourceLine wide{whole.text.substr(offset, count), whole.typed.substr(offset, count),
                          whole.number, columns.first};
    const auto added = std::ranges::count(wide.text, U' ') - std::ranges::count(row.text, U' ');
    return added == wide.width() - row.width() ? std::optional(wide) : std::nullopt;
}

} // namespace

std::optional<int> setRowsWithSpaces(ParsedMap& parsed, SourceLines rows, const MapSource& source)
{
    if (rows.empty()) {
        return std::nullopt;
    }
    const auto has = [rows](char32_t symbol) {
        return std::ranges::any_of(
            rows, [=](const SourceLine& row) { return row.text.contains(symbol); });
    };
    const bool hasSpacesForFloor = has(U' ') && !has(U'.');
    const Columns columns = columnsOf(rows, source, hasSpacesForFloor);
    const auto rowOfSpaces = [&](int number) {
        const SourceLine whole = source.wholeLine(number);
        const bool fits = hasSpacesForFloor && whole.endColumn() == columns.end;
        return fits && whole.part(0).text.empty()
                   ? widened({.firstColumn = columns.first}, whole, columns)
                   : std::nullopt;
    };

    int first = rows.front().number;
    while (rowOfSpaces(first - 1)) {
        --first;
    }
    const bool mayHaveLostRows = hasSpacesForFloor && lineSpacingOf(rows) == 1;
    std::optional<int> lostRow;
    for (int number = first; !rows.empty() || rowOfSpaces(number); ++number) {
        if (!rows.empty() && rows.front().number == number) {
            parsed.rows.push_back(
                widened(rows.front(), source.wholeLine(number), columns).value_or(rows.front()));
            rows = rows.subspan(1);
        } else if (const auto row = rowOfSpaces(number)) {
            parsed.rows.push_back(*row);
        } else if (mayHaveLostRows && !lostRow) {
            lostRow = number;
        }
    }
    return lostRow;
}

} // namespace snake
