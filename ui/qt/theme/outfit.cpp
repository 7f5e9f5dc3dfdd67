#include "ui/qt/theme/outfit.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace snake::qt {
namespace {

template <typename Value>
std::optional<Value> valueWithId(const OutfitOptions<Value>& options, std::string_view id)
{
    const auto found = std::ranges::find(options, id, &OutfitOption<Value>::id);
    return found != options.end() ? std::optional(found->value) : std::nullopt;
}

Theme dress(Theme theme, std::optional<std::size_t> world, Outfit outfit)
{
    BoardColours& board = theme.board;
    if (world && *world < theme.worlds.size()) {
        board = theme.worlds[*world];
    }
    // A swap, so that no rival looks like the player.
    std::swap(board.snakes.front(), board.snakes.at(std::to_underlying(outfit.snake)));
    if (outfit.fruit) {
        board.fruit = *outfit.fruit;
        if (theme.fruits.contains(board.fruit)) {
            board.food = theme.fruits.at(board.fruit);
        }
    }
    theme.worlds = {};
    return theme;
}

} // namespace

Outfit outfitWithIds(std::string_view snake, std::string_view fruit)
{
    return {valueWithId(kSnakeOptions, snake).value_or(kFirstSnake),
            valueWithId(kFruitOptions, fruit)};
}

const Theme& dressedTheme(const Theme& theme, std::optional<std::size_t> world, Outfit outfit)
{
    static std::map<std::tuple<std::string, std::optional<std::size_t>, Outfit>, Theme> dressed;
    const auto [entry, isNew] = dressed.try_emplace({theme.id, world, outfit});
    if (isNew) {
        entry->second = dress(theme, world, outfit);
    }
    return entry->second;
}

} // namespace snake::qt
