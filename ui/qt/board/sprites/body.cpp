#include "ui/qt/board/sprites/body.h"

#include "ui/qt/board/sprites/pixel_art.h"
#include "ui/qt/board/sprites/shapes.h"
#include "ui/qt/theme/colours.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace snake::qt {
namespace {

// In cells.
constexpr double kBodyRadius = 0.37;
constexpr double kHeadRadius = 0.45;
constexpr double kFedRadius = 0.45;
constexpr double kTipRadius = 0.13;
constexpr double kOutline = 0.06;
constexpr double kShadowDrop = 0.06;
constexpr double kBridgeMargin = 0.1;
constexpr double kBeadRadius = 0.48;
constexpr double kBeadSwell = 0.14; ///< Over the body that it stands for.
constexpr double kThreadRadius = 0.08;

double unit(double value)
{
    return std::clamp(value, 0.0, 1.0);
}

double eased(double value)
{
    const double share = unit(value);
    return share * share * (3 - 2 * share);
}

/// Where a point lies on a snake's skin.
struct Spot {
    double depth = -1; ///< Inside the outline; negative outside it.
    double along = 0;  ///< Towards the head, from the middle of the cell.
    double across = 0; ///< From the spine (0) to the side (1).
};

/// The line of the body through one cell, whose middle is the origin: in, round a bend, and out.
class Spine {
public:
    Spine(const BodyPiece& piece, int side)
        : m_in(vectorOf(piece.in))
        , m_out(vectorOf(piece.out))
        , m_head(static_cast<double>(piece.toHead) / side)
        , m_tail(-static_cast<double>(piece.toTail) / side)
        , m_taper(static_cast<double>(piece.taper) / side)
        // A bend opens out behind the head and closes before the tail, so that both pass through
        // the middle of every cell, and neither jumps when the snake turns.
        // A body that doubles back has no room for one, and it would squash a bead.
        , m_bend(piece.in == opposite(piece.out) || piece.build != BodyPiece::Build::Whole
                     ? 0
                     : std::clamp(std::min(m_head, -m_tail), 0.0, 0.5))
        , m_build(piece.build)
        , m_isStraight(piece.in == piece.out)
        , m_isFed(piece.form == BodyPiece::Form::Fed)
    {
    }

    [[nodiscard]] double head() const { return m_head; }

    [[nodiscard]] Spot spotAt(QPointF point) const
    {
        if (m_isStraight) {
            return onLine(point, m_in, m_tail, m_head);
        }
        const Spot entry = onLine(point, m_in, m_tail, std::min(m_head, -m_bend));
        const Spot exit = onLine(point, m_out, std::max(m_tail, m_bend), m_head);
        const Spot straight = entry.depth > exit.depth ? entry : exit;
        const double forward = QPointF::dotProduct(point, m_in) + m_bend;
        const double outward = m_bend - QPointF::dotProduct(point, m_out);
        if (m_bend == 0 || forward <= 0 || outward <= 0) {
            return straight;
        }
        const double turned = std::atan2(forward, outward) / (std::numbers::pi / 2);
        const double along = (2 * turned - 1) * m_bend;
        const double outside = std::sqrt(forward * forward + outward * outward) - m_bend;
        // A bulge on the inside of a bend would square it off.
        return spot(along, std::abs(outside), m_isFed && outside > 0);
    }

private:
    [[nodiscard]] Spot onLine(QPointF point, QPointF direction, double from, double to) const
    {
        if (from > to) {
            return {};
        }
        const double along = std::clamp(QPointF::dotProduct(point, direction), from, to);
        const QPointF offset = point - along * direction;
        return spot(along, std::sqrt(QPointF::dotProduct(offset, offset)), m_isFed);
    }

    [[nodiscard]] Spot spot(double along, double distance, bool bulges) const
    {
        const double radius = radiusAt(along, bulges);
        if (m_build == BodyPiece::Build::Whole) {
            return {radius - distance, along, distance / radius};
        }
        const auto inBall = [&](double centre, double size) {
            const double away = std::hypot(along - centre, distance);
            return Spot{size - away, along, away / size};
        };
        const Spot head = inBall(m_head, kHeadRadius);
        const Spot body = m_build == BodyPiece::Build::Bead
                              ? inBall(0, std::min(radius + kBeadSwell, kBeadRadius))
                              : inBall(std::round(3 * along) / 3, kThreadRadius);
        return head.depth > body.depth ? head : body;
    }

    [[nodiscard]] double radiusAt(double along, bool bulges) const
    {
        const double narrowing = m_taper > 0 ? 1 - unit((along - m_tail) / m_taper) : 0;
        double radius = std::lerp(kBodyRadius, kTipRadius, narrowing * narrowing);
        if (bulges) {
            radius *= std::lerp(kFedRadius / kBodyRadius, 1.0, eased(std::abs(along) * 2));
        }
        return std::lerp(kHeadRadius, radius, eased((m_head - along - 0.1) / 0.8));
    }

    QPointF m_in;
    QPointF m_out;
    double m_head;
    double m_tail;
    double m_taper;
    double m_bend;
    BodyPiece::Build m_build;
    bool m_isStraight;
    bool m_isFed;
};

/// How far inside its snake's pattern a spot lies. The patterns repeat once a cell.
double patternDepth(Pattern pattern, const Spot& spot)
{
    const double along = spot.along - std::round(spot.along);
    const double across = spot.across * kBodyRadius;
    switch (pattern) {
    case Pattern::Diamonds: return (0.17 - across - 0.5 * std::abs(along)) * 0.9;
    case Pattern::Bands: return 0.11 - std::abs(std::abs(along) - 0.25);
    case Pattern::Rings: return 0.055 - std::abs(std::hypot(along, across) - 0.19);
    case Pattern::Chevrons: return 0.08 - std::abs(along + across - 0.15) * 0.7;
    case Pattern::Stripe: return 0.08 - across;
    case Pattern::TwoStripes: return 0.045 - std::abs(across - 0.15);
    case Pattern::Spots:
        return std::max(0.11 - std::hypot(along, across),
                        0.09 - std::hypot(std::abs(along) - 0.38, across - 0.17));
    case Pattern::Stars:
        return std::max(0.09 - 0.3 * std::pow(std::sqrt(std::abs(along)) + std::sqrt(across), 2),
                        0.04 - std::hypot(std::abs(along) - 0.5, across - 0.15));
    case Pattern::Rainbow: return 1;
    case Pattern::Scales: { // Three rows of arcs, of which the middle one is half a scale ahead.
        const bool isMiddle = across < 0.13;
        const double toHead = 0.25 - std::remainder(along + (isMiddle ? 0 : 0.25), 0.5);
        return 0.035 - std::abs(std::hypot(toHead - 0.12, isMiddle ? across : across - 0.26) - 0.17)
               - std::max(0.0, 0.1 - toHead);
    }
    }
    std::unreachable();
}

/// A colour whose channels are multiplied by its opacity, as in the sprite.
struct Paint {
    double red = 0;
    double green = 0;
    double blue = 0;
    double alpha = 0;

    static Paint of(const QColor& colour)
    {
        const double opacity = colour.alphaF();
        return {colour.red() * opacity, colour.green() * opacity, colour.blue() * opacity,
                255 * opacity};
    }

    [[nodiscard]] Paint towards(const Paint& other, double share) const
    {
        return {red + (other.red - red) * share, green + (other.green - green) * share,
                blue + (other.blue - blue) * share, alpha + (other.alpha - alpha) * share};
    }

    [[nodiscard]] QRgb pixel() const
    {
        return qRgba(qRound(red), qRound(green), qRound(blue), qRound(alpha));
    }
};

/// Red on the spine, and violet at the sides.
Paint rainbowAt(const Spot& spot)
{
    return Paint::of(
        QColor::fromHsv(qRound(280 * std::pow(unit(spot.across / 0.85), 1.5)), 200, 255));
}

double fadeAt(const BodyPiece& piece, QPointF point)
{
    const double along = QPointF::dotProduct(point, vectorOf(piece.in));
    switch (piece.form) {
    case BodyPiece::Form::Sinking: return eased(1 + along * 2.4 + 0.2);
    case BodyPiece::Form::Emerging: return eased(1 - along * 2.4 + 0.2);
    default: return 0;
    }
}

} // namespace

BodyPiece pieceOf(const Snake& snake, int index, const Glide& glide)
{
    const auto headingInto = [&snake](int cell) {
        if (cell == snake.length() && snake.vacated()) {
            return snake.vacated()->heading;
        }
        return snake.segment(std::clamp(cell, 0, snake.length() - 1)).heading;
    };
    const int side = glide.side;
    const int toHead = index * side - glide.head;
    const int toTail = (snake.length() - 1 - index) * side + glide.tail;
    const int taper = std::min((toHead + toTail) * 3 / 4, (kLongestTaper - 1) * side);
    return {.toHead = static_cast<std::int16_t>(std::min(toHead, kHeadReach * side)),
            .toTail = static_cast<std::int16_t>(std::min(toTail, kLongestTaper * side)),
            .taper = static_cast<std::int16_t>(taper),
            .in = headingInto(index),
            .out = headingInto(index - 1),
            .snake = snake.id()};
}

QImage paintSprite(const BodyPiece& piece, int side, const Theme& theme)
{
    if (theme.isPixelArt) {
        return pixelSprite(piece, side, theme);
    }
    SnakeColours colours = theme.board.snakes[std::to_underlying(piece.snake)];
    if (piece.form == BodyPiece::Form::Dead) {
        colours.body = QColor(0x9a, 0x9a, 0x9a);
        colours.marking = colours.body.lighter(125);
        colours.outline = colours.body.darker(200);
    }
    const Paint back = Paint::of(colours.body.lighter(108));
    const Paint flank = Paint::of(colours.body.darker(112));
    const Paint marking = Paint::of(colours.marking);
    const Paint outline = Paint::of(colours.outline);
    const Paint shadow = Paint::of(theme.board.shadow);
    const Paint margin =
        Paint::of(theme.board.shadow.alpha() > 0 ? theme.board.shadow : theme.board.floor);
    const Spine spine(piece, side);
    const auto cover = [side](double depth) { return unit(depth * side + 0.5); };

    QImage sprite = blankSprite(side);
    for (int y = 0; y < side; ++y) {
        auto* row = reinterpret_cast<QRgb*>(sprite.scanLine(y));
        for (int x = 0; x < side; ++x) {
            const QPointF point((x + 0.5) / side - 0.5, (y + 0.5) / side - 0.5);
            const Spot spot = spine.spotAt(point);
            const double solid = cover(spot.depth);
            Paint paint;
            if (piece.level == BodyPiece::Level::Bridge) {
                paint = paint.towards(margin, cover(spot.depth + kBridgeMargin));
            } else if (solid < 1 && spot.depth > -2 * kShadowDrop) {
                const Spot above = spine.spotAt(point - QPointF(0, kShadowDrop));
                paint = paint.towards(shadow, cover(above.depth));
            }
            if (solid > 0) {
                const double pastNeck = eased((spine.head() - spot.along - 0.5) / 0.5);
                const Paint mark = colours.pattern == Pattern::Rainbow ? rainbowAt(spot) : marking;
                const Paint skin =
                    back.towards(flank, unit(spot.across * spot.across))
                        .towards(mark, cover(patternDepth(colours.pattern, spot)) * pastNeck)
                        .towards(outline, cover(kOutline - spot.depth));
                paint = paint.towards(skin, solid);
            }
            row[x] = paint.towards({}, fadeAt(piece, point)).pixel();
        }
    }
    return sprite;
}

QImage paintSprite(const GateLook& look, int side, const Theme& theme)
{
    if (theme.isPixelArt) {
        return pixelSprite(look, side, theme);
    }
    const QColor colour = theme.board.portals.front();
    QImage sprite = blankSprite(side);
    SpritePainter painter(sprite, side);
    painter.rotate(degreesOf(look.side));
    QLinearGradient glow(0.4, 0, -0.1, 0);
    glow.setColorAt(0, withOpacity(colour, 0.7));
    glow.setColorAt(1, withOpacity(colour, 0));
    painter.fillPath(ovalShape({0.4, 0}, 0.5, 0.48), glow);
    QPainterPath ring;
    ring.addRoundedRect(QRectF(0.28, -0.5, 0.22, 1), 0.11, 0.14);
    painter.fillPath(ring, colour);
    painter.fillPath(ovalShape({0.39, 0}, 0.04, 0.38), theme.board.eye);
    return sprite;
}

} // namespace snake::qt
