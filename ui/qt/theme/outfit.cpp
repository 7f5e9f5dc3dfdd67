#include "ui/qt/theme/outfit.h"

#include <tuple>
#include <utility>

namespace snake::qt {
namespace {

/// The skins that stars earn, in their order. Either the body or its outline shows on any floor.
constexpr std::array<SnakeColours, enumCount<Skin>() - kMaxSnakes> kEarnedSkins{{
    {{0xff, 0x4d, 0x3d}, {0x24, 0x10, 0x12}, {0x4a, 0x0d, 0x0d}, Pattern::Spots},
    {{0x24, 0x1c, 0x6e}, {0xff, 0xe9, 0x8a}, {0x9d, 0x8c, 0xff}, Pattern::Stars},
    {{0x5c, 0xc8, 0xff}, {0xff, 0xff, 0xff}, {0x45, 0x2a, 0x80}, Pattern::Rainbow},
    {{0xff, 0xc2, 0x1f}, {0xc4, 0x28, 0x12}, {0x80, 0x16, 0x0c}, Pattern::Scales},
}};

Theme dress(Theme theme, std::optional<std::size_t> world, Outfit outfit)
{
    BoardColours& board = theme.board;
    if (world && *world < theme.worlds.size()) {
        board = theme.worlds[*world];
    }
    if (const std::size_t skin = std::to_underlying(outfit.snake); skin < kMaxSnakes) {
        std::swap(board.snakes.front(),
                  board.snakes.at(skin)); // So no rival looks like the player.
    } else if (theme.isPixelArt) {
        board.snakes.front().pattern = kEarnedSkins.at(skin - kMaxSnakes).pattern;
    } else {
        board.snakes.front() = kEarnedSkins.at(skin - kMaxSnakes);
    }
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
    Outfit outfit;
    for (const Skin skin : kEnumerators<Skin>) {
        outfit.snake = kSkins[skin].id == snake ? skin : outfit.snake;
    }
    for (const FruitOption& option : kFruitOptions) {
        outfit.fruit = kFruitIds[option.fruit] == fruit ? option.fruit : outfit.fruit;
    }
    return outfit;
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
