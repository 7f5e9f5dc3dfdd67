#pragma once

#include "core/formats/pack/pack.h"
#include "core/screens/dialogs.h"

namespace snake::screens {

using Copy = std::function<void(const Text&)>;

/// Runs `goAhead` at once if every level among `maps` is proved, and otherwise asks first.
void askIfUnproved(Dialogs& dialogs, const std::vector<Map>& maps, const Dialogs::Answer& goAhead);

/// Asks as above, then for a file, and gives `remark` where the pack was written.
void exportPack(Dialogs& dialogs, const Pack& pack, const std::function<void(const Text&)>& remark);

/// Gives `copy` the pack in a code fence, which keeps a chat from changing it. It asks as above.
void copyForChat(Dialogs& dialogs, const Pack& pack, const Copy& copy);

/// The same for one map, or for several as a pack with no name.
void copyForChat(Dialogs& dialogs, std::vector<Map> maps, const Copy& copy);

} // namespace snake::screens
