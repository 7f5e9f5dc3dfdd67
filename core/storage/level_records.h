#pragma once

#include "core/model/recording.h"
#include "core/session/level.h"

#include <filesystem>
#include <map>

namespace snake {

class Notices;
class OpenPack;

/// The player's best on every level, as it stood when Progress::levels() was called.
class LevelRecords {
public:
    /// The first release kept stars for the campaign alone, under each level's number.
    struct CampaignBest {
        int level = 0;
        int stars = 0;
        std::filesystem::path file;
    };

    LevelRecords() = default;
    /// `folder` has the quickest pass of each level as `KEY_MOVES.snakegame`. The name alone is the
    /// achievement, so even a damaged file cannot lose it.
    LevelRecords(std::filesystem::path folder, const std::vector<CampaignBest>& campaign,
                 Notices& notices);

    [[nodiscard]] LevelRecord of(const Map& level) const
    {
        return of(levelKeyOf(level), level.info.stars);
    }
    [[nodiscard]] LevelRecord of(LevelKey key, std::optional<StarMoves> limits) const;
    [[nodiscard]] LevelRecord of(OpenPack& pack, int number) const;

    /// In those of its levels that have been read.
    [[nodiscard]] int starsIn(OpenPack& pack) const;
    /// The first level with a goal that has not been passed, or else the last.
    [[nodiscard]] int nextLevelIn(OpenPack& pack) const;

    /// Keeps a game that passed its level, if no other took as few moves.
    [[nodiscard]] Result<> note(const Recording& game, Notices& notices) const;

private:
    struct Quickest {
        Tick moves = 0;
        std::filesystem::path file;
    };

    std::filesystem::path m_folder;
    std::map<LevelKey, Quickest> m_quickest;
    std::map<LevelKey, CampaignBest> m_campaign;
};

} // namespace snake
