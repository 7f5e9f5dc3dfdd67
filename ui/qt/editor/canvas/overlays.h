#pragma once

#include "core/ai/solver/difficulty.h"
#include "core/editor/area.h"
#include "core/editor/mirror.h"
#include "core/editor/route.h"
#include "core/editor/shapes.h"
#include "core/model/map.h"
#include "core/model/map_check.h"
#include "core/model/snake.h"
#include "core/text/text.h"
#include "ui/qt/board/layers/cell_layer.h"
#include "ui/qt/board/sprites/body.h"
#include "ui/qt/board/sprites/sprite_cache.h"

#include <optional>
#include <span>
#include <vector>

namespace snake::qt {

/// The editor's layer that shows how a game begins: each snake's body behind its start and, where
/// there are several starts, a tag on the player's.
class OpeningLayer : public CellLayer {
public:
    using CellLayer::CellLayer;

    void setMap(const Map& map);

protected:
    void paintCells(const CellCanvas& canvas) override;

private:
    void paintTag(const CellCanvas& canvas, Cell start) const;

    Map m_map;
    std::vector<Snake> m_snakes;
    std::optional<Cell> m_tagged;
    SpriteCache<BodyPiece> m_pieces;
};

/// What the checks and the test say of a cell. Each has its own pattern as well as colour.
enum class Mark : std::uint8_t { None, DeadEnd, Unreachable, Warning, Error, Fault, Death, Unused };

/// What the test has to show on the map and among the checks.
struct Findings {
    std::vector<Cell> unused{}; ///< The pieces that the shortest route does without.
    Text warning{};
    std::vector<Text> details{};
    editor::Route route{};
    std::vector<Cell> cycle{};
    std::vector<Cell> faults{};
    std::vector<DeathSpot> deaths{}; ///< The worst first.

    /// These get a cross and a line in the list, and the rest a dot.
    [[nodiscard]] std::span<const DeathSpot> worstDeaths() const;

    friend bool operator==(const Findings&, const Findings&) = default;
};

/// On the map, and beside its line in the list of problems.
void paintMark(QPainter& painter, const QRect& cell, Mark mark);

/// The editor's layer of grid lines and marks, above the map.
class MarksLayer : public CellLayer {
public:
    using CellLayer::CellLayer;

    void setReport(const Tiles& tiles, const MapReport& report, const Findings& findings);
    void setShowsGrid(bool shows);

protected:
    void paintCells(const CellCanvas& canvas) override;

private:
    struct Look {
        Mark mark = Mark::None;
        std::array<bool, kHeadings.size()> cycleGoes{}; ///< Either way along it.
        double deaths = 0;                              ///< As a share of those on the worst cell.

        friend bool operator==(const Look&, const Look&) = default;
    };

    static void addCycle(Grid<Look>& looks, const Tiles& tiles, std::span<const Cell> cycle);
    static void paintLook(QPainter& painter, const QRect& cell, const Look& look);
    void paintGrid(const CellCanvas& canvas) const;

    Grid<Look> m_looks;
    bool m_showsGrid = true;
};

/// What the pointer is doing, to be shown on the map.
struct Guides {
    editor::Mirror mirror = editor::Mirror::Off;
    std::optional<Cell> cursor;
    std::optional<editor::Area> selection;

    friend bool operator==(const Guides&, const Guides&) = default;
};

/// The editor's top layer: the mirror's axes, the selection, and the cursor with its images.
class GuidesLayer : public CellLayer {
public:
    using CellLayer::CellLayer;

    void setGuides(const Guides& guides);

protected:
    void paintCells(const CellCanvas& canvas) override;

private:
    void updateCursor();

    Guides m_guides;
};

} // namespace snake::qt
