#include "core/storage/player_name.h"

#include "core/text/unicode.h"

namespace snake {

std::string tidyPlayerName(std::string_view typed)
{
    return std::string(trimmed(safeLine(trimmed(typed), kMaxPlayerName)));
}

Text nameOfPlayer(std::string_view player)
{
    const std::string name = tidyPlayerName(player);
    return name.empty() ? message("Player") : Text(name);
}

} // namespace snake
