#pragma once

#include "core/formats/pack/pack.h"
#include "core/profile/scores/stored_game.h"
#include "core/screens/dialogs.h"

/// The ways out to a friend. The way in is intake.h.
namespace snake::screens {

class FrontEnd;
class Navigator;

inline constexpr Message kResultsOf = message("Results of %1");

using Copy = std::function<void(const Text&)>;

/// What sharing needs of a window.
struct Outlet {
    Dialogs& dialogs;
    Copy copy;   ///< To the clipboard.
    Copy remark; ///< To the player.
};

[[nodiscard]] Outlet outletOf(FrontEnd& frontEnd);

/// Runs `goAhead` at once if every level among `maps` is proved, and otherwise asks first.
void askIfUnproved(Dialogs& dialogs, const std::vector<Map>& maps, const Dialogs::Answer& goAhead);

/// Asks as above, then for a file, and gives `remark` where the pack was written.
void exportPack(Dialogs& dialogs, const Pack& pack, const Copy& remark);

/// Copies a line that says what it is, and its code. Tells the length, and offers a file if that is
/// too long for a chat. For a map or a pack it first asks as above.
void copyForChat(const Outlet& outlet, const Map& map);
void copyForChat(const Outlet& outlet, const Pack& pack);
/// `words` stand in the place of the usual ones about the game.
void copyForChat(const Outlet& outlet, const Recording& game, const Text& words = {});
void copyStoredGame(Navigator& navigator, const StoredGame& game, const Text& words = {});

/// The same for the player's best pass of each level. Asks for their name if they have none.
void copyResults(Navigator& navigator, const std::string& packId);

/// Copies the plain text, in a code fence, which keeps most chats from changing it.
void copyAsText(const Outlet& outlet, const Map& map);
void copyAsText(const Outlet& outlet, const Pack& pack);

} // namespace snake::screens
