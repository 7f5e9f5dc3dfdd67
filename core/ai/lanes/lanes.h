#pragma once

#include "core/model/position.h"

#include <vector>

namespace snake {

/// A cell of the lanes, numbered from 0.
using Spot = std::uint32_t;

/// One-way lanes over all the food cells of a map, in which a snake cannot be trapped.
///
/// The floor is cut into small blocks, each a ring, all running the same way round. Where two rings
/// run side by side there is a junction: two spots that lead to the same two spots. As many ways
/// leave a junction as enter it, so a snake that comes to one always finds a way out, if only onto
/// its tail. See docs/dev/bots.md.
class Lanes {
public:
    /// Indexes the two ways on from a spot.
    enum Way : std::uint8_t { Stay, Cross };
    static constexpr std::array kWays{Stay, Cross};

    struct Links {
        /// Both are the same where there is no junction, and so are both entries.
        std::array<Spot, 2> exits{};
        std::array<Spot, 2> entries{};

        /// The rings on either side of the spot: the one that always staying goes round, and the
        /// one that always crossing does.
        std::array<std::uint32_t, 2> rings{};

        [[nodiscard]] bool forks() const { return exits[Stay] != exits[Cross]; }
        [[nodiscard]] bool isByWall() const { return !forks() || entries[Stay] == entries[Cross]; }
    };

    /// Lanes that the snake already lies in. Every empty field has them for a snake at its start.
    [[nodiscard]] static std::optional<Lanes> fitting(const Position& position, SnakeId id);

    [[nodiscard]] Spot count() const { return static_cast<Spot>(m_links.size()); }
    [[nodiscard]] std::uint32_t ringCount() const { return m_ringCount; }
    [[nodiscard]] const Links& operator[](Spot spot) const { return m_links[spot]; }

    /// `cell` is a food cell.
    [[nodiscard]] Spot spotOf(Cell cell) const { return m_spots[cell]; }
    [[nodiscard]] Cell cellOf(Spot spot) const { return m_cells[spot]; }

    /// A field of odd by odd cells has one more than any ring can hold. That one shares a spot with
    /// a corner of the field, and a snake may pass through either.
    [[nodiscard]] std::optional<Cell> spareOf(Spot spot) const
    {
        return m_spare && m_spots[*m_spare] == spot ? m_spare : std::nullopt;
    }

private:
    class Builder;

    Lanes() = default;

    Grid<Spot> m_spots;
    std::vector<Cell> m_cells;
    std::vector<Links> m_links;
    std::uint32_t m_ringCount = 0;
    std::optional<Cell> m_spare;
};

} // namespace snake
