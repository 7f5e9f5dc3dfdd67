#include "ui/console/widgets/split_line.h"

#include <algorithm>

namespace snake::console {

Text lineOf(const SplitRow& split)
{
    const auto padded = [](const std::string& figure, std::size_t columns) {
        return std::string(columns - std::min(columns, figure.size()), ' ') + figure;
    };
    // Figures are the same in every language.
    return Text(padded(std::to_string(split.foods), 3) + padded(split.lead.in(Language::English), 8)
                + padded(split.time.empty() ? "-" : split.time.in(Language::English), 9));
}

Style styleOf(Standing standing, Style otherwise)
{
    if (standing == Standing::Ahead || standing == Standing::Behind) {
        return {standing == Standing::Ahead ? Colour::BrightGreen : Colour::BrightRed};
    }
    return otherwise;
}

} // namespace snake::console
