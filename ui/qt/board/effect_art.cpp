#include "ui/qt/board/effect_art.h"

#include "core/model/random.h"
#include "ui/qt/board/shapes.h"
#include "ui/qt/theme/colours.h"

#include <cmath>
#include <numbers>

namespace snake::qt {
namespace {

using namespace std::chrono_literals;

// In cells.
constexpr double kCrumbReach = 1.25;
constexpr double kShockReach = 2.2;
constexpr double kConfettiReach = 6;

double slowing(double age)
{
    return 1 - std::pow(1 - age, 3);
}

QPointF towards(double turns)
{
    return {std::cos(2 * std::numbers::pi * turns), std::sin(2 * std::numbers::pi * turns)};
}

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
        painter.drawEllipse(direction * std::lerp(0.3, reach, slowing(age)), radius, radius);
    }
}

void paintWords(QPainter& painter, const Effect& effect, double age, const BoardColours& colours)
{
    painter.translate(0, -0.5 - 0.5 * slowing(age));
    painter.setOpacity(std::min(1.0, 3 * (1 - age)));
    painter.fillPath(effect.words.translated(0, 0.06), colours.floor);
    painter.fillPath(effect.words, effect.colour);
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

void paintShock(QPainter& painter, const Effect& effect, double age)
{
    const double radius = std::lerp(0.4, kShockReach, slowing(age));
    painter.setPen(QPen(withOpacity(effect.colour, 1 - age), 0.05 + 0.25 * (1 - age)));
    painter.drawEllipse(QPointF(), radius, radius);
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
        painter.translate(direction * reach * slowing(age) + QPointF(0, 1.4 * age * age));
        painter.rotate(720 * (shareFrom(random) - 0.5) * (1 + age));
        painter.fillRect(QRectF(-0.16, -0.08, 0.32, 0.16),
                         colours.portals[piece % colours.portals.size()]);
    }
}

} // namespace

Milliseconds Effect::duration() const
{
    switch (kind) {
    case Kind::Crumbs: return 380ms;
    case Kind::Words: return 700ms;
    case Kind::Streaks: return 260ms;
    case Kind::Shock: return 550ms;
    case Kind::Confetti: return 1300ms;
    }
    std::unreachable();
}

QRect Effect::area() const
{
    const auto around = [this](int reach) {
        return QRect(cell.x - reach, cell.y - reach, 2 * reach + 1, 2 * reach + 1);
    };
    switch (kind) {
    case Kind::Crumbs:
    case Kind::Streaks: return around(1);
    case Kind::Shock: return around(2);
    case Kind::Confetti: return around(static_cast<int>(kConfettiReach));
    case Kind::Words: break;
    }
    return words.boundingRect()
        .translated(centreOf(cell))
        .adjusted(-0.1, -1.1, 0.1, -0.3)
        .toAlignedRect();
}

void paintEffect(QPainter& painter, const Effect& effect, double age, const BoardColours& colours)
{
    switch (effect.kind) {
    case Effect::Kind::Crumbs: paintCrumbs(painter, effect, age); break;
    case Effect::Kind::Words: paintWords(painter, effect, age, colours); break;
    case Effect::Kind::Streaks: paintStreaks(painter, effect, age); break;
    case Effect::Kind::Shock: paintShock(painter, effect, age); break;
    case Effect::Kind::Confetti: paintConfetti(painter, effect, age, colours); break;
    }
}

void paintImpact(QPainter& painter, Heading heading, const BoardColours& colours)
{
    painter.translate(-0.1 * vectorOf(heading));
    const QPainterPath burst = starShape(8, 0.62, 0.33);
    painter.strokePath(burst, roundPen(colours.floor, 0.14));
    painter.fillPath(burst, colours.impact);
    painter.fillPath(starShape(8, 0.3, 0.16), colours.eye);
}

} // namespace snake::qt
