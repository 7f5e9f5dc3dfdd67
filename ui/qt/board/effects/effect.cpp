#include "ui/qt/board/effects/effect.h"

#include "core/model/random.h"
#include "ui/qt/board/sprites/lettering.h"
#include "ui/qt/board/sprites/pieces.h"
#include "ui/qt/board/sprites/shapes.h"
#include "ui/qt/board/sprites/tiles.h"
#include "ui/qt/theme/colours.h"
#include "ui/qt/theme/theme.h"

#include <QPixmapCache>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace snake::qt {
namespace {

using namespace std::chrono_literals;

// In cells.
constexpr double kCrumbReach = 1.25;
constexpr int kCrashReach = 4;
constexpr double kConfettiReach = 6;
constexpr int kBeaconReach = 5;

/// From 0 to 1.
double shareFrom(Random& random)
{
    return random.below(1001) / 1000.0;
}

/// Effects have their own generator, which starts alike for each frame of one effect.
Random scatterOf(const Effect& effect)
{
    return Random(static_cast<Seed>(effect.cell.y * 1000 + effect.cell.x));
}

void paintCrumbs(QPainter& painter, const Effect& effect, double age)
{
    constexpr int kCrumbs = 8;
    Random random = scatterOf(effect);
    painter.setBrush(effect.colour);
    for (int crumb = 0; crumb < kCrumbs; ++crumb) {
        const QPointF direction = towards((crumb + shareFrom(random) * 0.7) / kCrumbs);
        const double reach = kCrumbReach * (0.7 + 0.3 * shareFrom(random));
        const double radius = 0.14 * (1 - age);
        painter.drawEllipse(direction * std::lerp(0.3, reach, easeOut(age)), radius, radius);
    }
}

void paintLetters(QPainter& painter, const Effect& effect, const Theme& theme)
{
    paintOutlined(painter, lettering(effect.words, effect.wordsRoom, painter, theme), effect.colour,
                  theme.board.floor, lineWidth(0.08, painter, theme));
}

/// Cached, since outlining them for every frame would cost a quarter of all the time in play.
QPixmap pictureOfWords(const Effect& effect, double cellSide, const Theme& theme)
{
    const QSize size = ((effect.wordsRoom * 1.5 + QSizeF(0.2, 0.2)) * cellSide).toSize();
    const QString key = QStringLiteral("words %1 %2 %3 %4 %5")
                            .arg(size.width())
                            .arg(size.height())
                            .arg(effect.colour.name(), theme.board.floor.name(), effect.words);
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(size.expandedTo({1, 1}));
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(picture.rect().center());
        painter.scale(cellSide, cellSide);
        paintLetters(painter, effect, theme);
        painter.end();
        QPixmapCache::insert(key, picture);
    }
    return picture;
}

void paintWords(QPainter& painter, const Effect& effect, double age, const Theme& theme)
{
    painter.translate(0, -0.5 - 0.5 * easeOut(age));
    painter.setOpacity(std::min(1.0, 3 * (1 - age)));
    if (theme.isPixelArt) {
        paintLetters(painter, effect, theme);
        return;
    }
    const double cellSide = painter.deviceTransform().m11();
    const QPixmap picture = pictureOfWords(effect, cellSide, theme);
    painter.scale(1 / cellSide, 1 / cellSide);
    painter.drawPixmap(-picture.rect().center(), picture);
}

void paintStreaks(QPainter& painter, const Effect& effect, double age)
{
    painter.rotate(degreesOf(effect.heading));
    painter.setPen(roundPen(withOpacity(effect.colour, 0.6 * (1 - age)), 0.07));
    for (const double flank : {-1.0, 1.0}) {
        const double offset = flank * (0.58 + 0.2 * age);
        painter.drawLine(QPointF(-1.2, offset), QPointF(-0.45 - 0.6 * age, offset));
    }
}

void paintCrash(QPainter& painter, const Effect& effect, double age, const BoardColours& colours)
{
    const double radius = std::lerp(0.4, kCrashReach - 0.6, easeOut(age));
    painter.strokePath(ovalShape({}, radius, radius), QPen(withOpacity(colours.impact, 1 - age),
                                                           0.05 + 0.4 * (1 - age) * (1 - age)));
    if (const double flash = 1 - progressIn(age, 0, 0.35); flash > 0) {
        paintOutlined(painter, starShape(9, 0.6 + 1.3 * flash, 0.3 + 0.55 * flash), colours.eye,
                      colours.impact, 0.12);
    }
    // Chips of what was hit fly back the way that the snake came.
    Random random = scatterOf(effect);
    const QTransform origin = painter.transform();
    for (int chip = 0; chip < 14; ++chip) {
        const QPointF direction =
            towards(degreesOf(effect.heading) / 360 + 0.2 + 0.6 * shareFrom(random));
        painter.setTransform(origin);
        painter.translate(direction * std::lerp(1.2, kCrashReach - 0.6, shareFrom(random))
                          * easeOut(age));
        painter.rotate(540 * shareFrom(random) * (1 + age));
        painter.fillPath(starShape(2, 0.34 * (1 - age * age), 0.22 * (1 - age * age)),
                         effect.colour);
    }
}

void paintDizzyStars(QPainter& painter, double age, const Theme& theme)
{
    const QColor gold(0xff, 0xd2, 0x30);
    const double size = 0.3 * std::min({1.0, 8 * age, 5 * (1 - age)});
    for (int star = 0; star < 3; ++star) {
        const QPointF orbit = towards(star / 3.0 + 1.6 * age);
        paintOutlined(
            painter,
            starShape(5, size, size / 2).translated(0.8 * orbit.x(), 0.28 * orbit.y() - 0.85),
            theme.isPixelArt ? theme.board.ink : gold,
            theme.isPixelArt ? theme.board.floor : outlineOf(gold), size / 6);
    }
}

void paintConfetti(QPainter& painter, const Effect& effect, double age, const BoardColours& colours)
{
    constexpr std::size_t kPieces = 48;
    Random random = scatterOf(effect);
    const QTransform origin = painter.transform();
    painter.setOpacity(std::min(1.0, 3 * (1 - age)));
    for (std::size_t piece = 0; piece < kPieces; ++piece) {
        const QPointF direction = towards(shareFrom(random));
        const double reach = (kConfettiReach - 1.5) * (0.25 + 0.75 * shareFrom(random));
        painter.setTransform(origin);
        painter.translate(direction * reach * easeOut(age) + QPointF(0, 1.4 * age * age));
        painter.rotate(720 * (shareFrom(random) - 0.5) * (1 + age));
        painter.fillRect(QRectF(-0.16, -0.08, 0.32, 0.16),
                         colours.portals[piece % colours.portals.size()]);
    }
}

void paintRipple(QPainter& painter, const Effect& effect, double age)
{
    const double radius = std::lerp(0.4, 1.3, easeOut(age));
    painter.strokePath(ovalShape({}, radius, radius),
                       QPen(effect.colour, 0.22 * (1 - age) + 0.001));
}

void paintVortex(QPainter& painter, const Effect& effect, double age)
{
    const double radius = 1.1 * (1 - age * age);
    painter.setPen(roundPen(effect.colour, 0.15 * (1 - age) + 0.02));
    for (int arm = 0; arm < 3; ++arm) {
        const auto at = [&](double turns, double share) {
            return towards(turns + arm / 3.0 + age) * radius * share;
        };
        QPainterPath spiral(at(0, 0.15));
        spiral.cubicTo(at(0.12, 0.6), at(0.27, 0.95), at(0.45, 0.8));
        painter.strokePath(spiral, painter.pen());
    }
}

void paintBeacon(QPainter& painter, const Effect& effect, double age)
{
    for (const double delay : {0.0, 0.25}) {
        const double share = progressIn(age, delay, 0.75);
        const double radius = std::lerp(kBeaconReach, 0.8, easeOut(share));
        if (share > 0 && share < 1) {
            painter.strokePath(
                ovalShape({}, radius, radius),
                QPen(withOpacity(effect.colour, 0.9 - 0.4 * share), 0.3 - 0.16 * share));
        }
    }
}

/// The map has the wall already, so the floor is first put back over it.
void paintRise(QPainter& painter, const Effect& effect, double age, const Theme& theme)
{
    const auto isOtherFloor = static_cast<std::uint8_t>((effect.cell.x + effect.cell.y) % 2);
    const QColor floor = isOtherFloor != 0 ? theme.board.otherFloor : theme.board.floor;
    if (theme.isPixelArt) {
        painter.fillRect(QRectF(-0.5, -0.5, 1, 1 - easeOut(age)), floor);
    } else {
        const double height = easeOutBack(progressIn(age, 0.05, 0.8));
        const int side = std::max(1, qRound(painter.deviceTransform().m11()));
        const QImage wall =
            wallSprite({.tile = Tile::wall(), .isOtherFloor = isOtherFloor}, side, theme);
        painter.fillRect(QRectF(-0.5, -0.5, 1, 1), floor);
        painter.fillPath(ovalShape({0, 0.4}, 0.55, 0.16),
                         withOpacity(theme.board.wallShade, 1 - age));
        painter.drawImage(QRectF(-0.5, 0.5 - height, 1, height),
                          wall.scaled(side, std::max(1, qRound(side * height)),
                                      Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }

    for (const double flank : {-1.0, 1.0}) {
        for (int puff = 0; puff < 3; ++puff) {
            const double radius = (0.26 - 0.05 * puff) * (1 - age * age);
            const QPointF centre(flank * (0.45 + (0.55 - 0.12 * puff) * easeOut(age)),
                                 0.4 - 0.4 * puff * easeOut(age));
            painter.fillPath(ovalShape(centre, radius, radius),
                             withOpacity(theme.board.wallLight, 0.75));
        }
    }
}

struct EventLook {
    std::optional<Effect::Kind> effect;
    QColor (*colour)(const BoardColours&) = [](const BoardColours& colours) { return colours.ink; };
    bool reshapes = false;
};

constexpr EnumTable<GameEvent::Kind, EventLook> kEventLooks({
    {GameEvent::Kind::Ate,
     {Effect::Kind::Crumbs, [](const BoardColours& colours) { return colours.food; }}},
    {GameEvent::Kind::TookBonus,
     {Effect::Kind::Crumbs, [](const BoardColours& colours) { return colours.bonuses.front(); },
      true}},
    {GameEvent::Kind::Died, {.reshapes = true}},
    {GameEvent::Kind::TookKey,
     {Effect::Kind::Crumbs, [](const BoardColours& colours) { return colours.bonuses.front(); }}},
    {GameEvent::Kind::Warped,
     {Effect::Kind::Vortex, [](const BoardColours& colours) { return colours.portals.front(); }}},
    {GameEvent::Kind::Flipped, {.effect = Effect::Kind::Beacon, .reshapes = true}},
    {GameEvent::Kind::WallAdded, {Effect::Kind::Rise}},
    {GameEvent::Kind::Crossed, {}},
    {GameEvent::Kind::Blocked, {Effect::Kind::Ripple}},
    {GameEvent::Kind::PushedBox, {}},
    {GameEvent::Kind::PlateDown, {Effect::Kind::Ripple}},
    {GameEvent::Kind::PlateUp, {}},
    {GameEvent::Kind::DoorOpened, {Effect::Kind::Ripple}},
    {GameEvent::Kind::DoorShut, {}},
    {GameEvent::Kind::ExitOpened, {Effect::Kind::Beacon}},
});

} // namespace

Milliseconds Effect::duration() const
{
    switch (kind) {
    case Kind::Crumbs: return 380ms;
    case Kind::Words: return 700ms;
    case Kind::Streaks: return 260ms;
    case Kind::Crash: return 520ms;
    case Kind::Dizzy: return 1100ms;
    case Kind::Confetti: return 1300ms;
    case Kind::Ripple: return 360ms;
    case Kind::Vortex: return 480ms;
    case Kind::Beacon: return 380ms;
    case Kind::Rise: return 450ms;
    }
    std::unreachable();
}

QRect Effect::area() const
{
    switch (kind) {
    case Kind::Crumbs:
    case Kind::Streaks:
    case Kind::Ripple:
    case Kind::Vortex:
    case Kind::Rise:
    case Kind::Dizzy: return cellsAround(cell, 1);
    case Kind::Beacon: return cellsAround(cell, kBeaconReach);
    case Kind::Crash: return cellsAround(cell, kCrashReach);
    case Kind::Confetti: return cellsAround(cell, static_cast<int>(kConfettiReach));
    case Kind::Words: break;
    }
    const double across = wordsRoom.width() / 2 + 0.1;
    const double down = wordsRoom.height() * 0.75 + 0.1;
    return QRectF(centreOf(cell), QSizeF(0, 0))
        .adjusted(-across, -1 - down, across, down - 0.5)
        .toAlignedRect();
}

void paintEffect(QPainter& painter, const Effect& effect, double age, const Theme& theme)
{
    const BoardColours& colours = theme.board;
    switch (effect.kind) {
    case Effect::Kind::Crumbs: paintCrumbs(painter, effect, age); break;
    case Effect::Kind::Words: paintWords(painter, effect, age, theme); break;
    case Effect::Kind::Streaks: paintStreaks(painter, effect, age); break;
    case Effect::Kind::Crash: paintCrash(painter, effect, age, colours); break;
    case Effect::Kind::Dizzy: paintDizzyStars(painter, age, theme); break;
    case Effect::Kind::Confetti: paintConfetti(painter, effect, age, colours); break;
    case Effect::Kind::Ripple: paintRipple(painter, effect, age); break;
    case Effect::Kind::Vortex: paintVortex(painter, effect, age); break;
    case Effect::Kind::Beacon: paintBeacon(painter, effect, age); break;
    case Effect::Kind::Rise: paintRise(painter, effect, age, theme); break;
    }
}

void paintPointer(QPainter& painter, Heading heading, const Theme& theme)
{
    const BoardColours& colours = theme.board;
    painter.strokePath(ovalShape({}, 0.8, 0.8), QPen(colours.ink, lineWidth(0.11, painter, theme)));
    painter.rotate(degreesOf(heading));
    paintOutlined(painter, polygonShape({{1, -0.4}, {1.55, 0}, {1, 0.4}}), colours.ink,
                  colours.floor, 0.06);
}

void paintImpact(QPainter& painter, Heading heading, const BoardColours& colours)
{
    painter.translate(-0.1 * vectorOf(heading));
    const QPainterPath burst = starShape(8, 0.62, 0.33);
    painter.strokePath(burst, roundPen(colours.floor, 0.14));
    painter.fillPath(burst, colours.impact);
    painter.fillPath(starShape(8, 0.3, 0.16), colours.eye);
}

std::vector<Effect> effectsOfEvents(const Game& game, const BoardColours& colours)
{
    constexpr int kMostAtOnce = 8;
    std::vector<Effect> effects;
    for (const GameEvent& event : game.events()) {
        const EventLook& look = kEventLooks[event.kind];
        if (!look.effect) {
            continue;
        }
        const Board& board = game.position().board();
        const Tile tile = board.tiles()[event.cell];
        const bool isOfPiece = tile.hasColour() && event.kind != GameEvent::Kind::Ate;
        const bool isForAll =
            event.kind == GameEvent::Kind::DoorOpened || event.kind == GameEvent::Kind::ExitOpened;
        const std::span<const Cell> cells =
            isForAll ? board.cellsOf(tile) : std::span(&event.cell, 1);
        for (const Cell cell : cells | std::views::take(kMostAtOnce)) {
            effects.push_back(
                {.kind = *look.effect,
                 .cell = cell,
                 .colour = isOfPiece ? colourOf(tile.colour()) : look.colour(colours)});
        }
    }
    return effects;
}

bool reshapesSnakes(const Game& game)
{
    return std::ranges::any_of(
        game.events(), [](const GameEvent& event) { return kEventLooks[event.kind].reshapes; });
}

} // namespace snake::qt
