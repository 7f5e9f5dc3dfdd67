#include "ui/qt/board/effects/celebration.h"

#include "core/model/random.h"
#include "core/text/messages/board.h"
#include "ui/qt/board/effects/effect.h"
#include "ui/qt/board/effects/emblems.h"
#include "ui/qt/board/sprites/items.h"
#include "ui/qt/board/sprites/shapes.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"

#include <cmath>
#include <utility>

namespace snake::qt {
namespace {

/// The shorter side of the view is this many units, so a celebration grows with the board.
constexpr double kStageSide = 10;
constexpr QPointF kEmblemPlace(0, -0.9);
/// By now each emblem is complete, and has not begun to leave.
constexpr double kStillMoment = 1.2;

struct Ribbon {
    Message words;
    QRgb colour;
};

constexpr EnumTable<Feat, Ribbon> kRibbons({
    {Feat::NewBest, {msg::board::kNewBest, 0xd0263f}},
    {Feat::Stars, {message("Level passed!"), 0x1668c9}},
    {Feat::WonMatch, {message("Victory!"), 0xc2410c}},
    {Feat::BeatGhost, {message("You beat the ghost!"), 0x6b42c9}},
    {Feat::FilledBoard, {message("Perfect game!"), 0x12803e}},
    {Feat::Medal, {message("A new medal!"), 0x1668c9}},
    {Feat::Finale, {message("The End"), 0xd0263f}},
});

/// Draws one moment of a celebration. The origin is the middle of the view.
class Show {
public:
    Show(QPainter& painter, double seconds, double length, QSizeF stage, const Theme& theme)
        : m_painter(&painter)
        , m_theme(&theme)
        , m_time(seconds)
        , m_length(length)
        , m_half(stage / 2)
    {
    }

    /// What flies about behind the emblem.
    void paintBackdrop(Celebration celebration)
    {
        m_painter->setOpacity(1 - leaving());
        dim(celebration.feat == Feat::WonMatch || celebration.feat == Feat::Finale ? 0.62 : 0.42);
        switch (celebration.feat) {
        case Feat::NewBest:
        case Feat::Medal:
            sunburst();
            confettiCannons();
            break;
        case Feat::Stars:
            if (celebration.stars == 3) {
                sunburst();
            }
            for (int star = 0; star < celebration.stars; ++star) {
                sparks(starPlace(star), landingOf(star), 2.4, kGold);
            }
            break;
        case Feat::WonMatch: fireworks(0); break;
        case Feat::BeatGhost: wisps(); break;
        case Feat::FilledBoard:
            rainbow();
            fruitRain();
            break;
        case Feat::Finale:
            sunburst();
            for (int volley = 0; volley < 5; ++volley) {
                fireworks(volley);
            }
            confettiCannons();
            parade();
            break;
        }
        m_painter->setOpacity(1);
    }

    void paintEmblem(Celebration celebration) const
    {
        const double size = entrance(0.15);
        switch (celebration.feat) {
        case Feat::NewBest:
            place(kEmblemPlace, size, 9 * wobble(), [this] { paintCrown(*m_painter, *m_theme); });
            break;
        case Feat::Stars: stars(celebration.stars); break;
        case Feat::Medal:
            place(kEmblemPlace - QPointF(0, 0.3), 1.2 * size, 12 * wobble(),
                  [&] { paintMedal(*m_painter, celebration.medal, *m_theme); });
            break;
        case Feat::Finale:
            place(kEmblemPlace, size * 1.1, 0, [this] { paintTrophy(*m_painter, *m_theme); });
            place(kEmblemPlace - QPointF(0, 2.1), 0.55 * entrance(0.7), 6 * towards(m_time / 2).y(),
                  [this] { paintCrown(*m_painter, *m_theme); });
            break;
        case Feat::WonMatch:
            place(kEmblemPlace + QPointF(0, 2 * (1 - easeOut(progressIn(m_time, 0.15, 0.45)))),
                  size * 1.1, 0, [this] { paintTrophy(*m_painter, *m_theme); });
            break;
        case Feat::BeatGhost: {
            const double flight = progressIn(m_time, kStillMoment, 0.6);
            place(kEmblemPlace - QPointF(0, 4 * flight * flight), size,
                  14 * wobble() + 300 * flight * flight,
                  [this] { paintBeatenGhost(*m_painter, 2 * m_time, *m_theme); });
            break;
        }
        case Feat::FilledBoard:
            place(kEmblemPlace, size, 360 * easeOut(progressIn(m_time, 0.15, 0.8)),
                  [this] { paintRosette(*m_painter, *m_theme); });
            break;
        }
        const Ribbon& ribbon = kRibbons[celebration.feat];
        // Letters made of dots break up at any size but their own.
        const double ribbonSize = m_theme->isPixelArt ? std::round(entrance(0.3)) : entrance(0.3);
        place({0, 1.5}, ribbonSize, 0, [&] {
            paintRibbon(*m_painter, translated(ribbon.words), kStageSide - 0.4,
                        QColor(ribbon.colour), *m_theme);
        });
    }

private:
    static QPointF starPlace(int star) { return {2.3 * (star - 1), star == 1 ? -1.2 : -0.6}; }
    /// In time with the chimes of Sound::ThreeStars.
    static double landingOf(int star) { return 0.4 + 0.3 * star; }

    [[nodiscard]] double leaving() const { return progressIn(m_time, m_length - 0.25, 0.25); }
    [[nodiscard]] double entrance(double start) const
    {
        return easeOutBack(progressIn(m_time, start, 0.35)) * (1 - leaving() * leaving());
    }
    [[nodiscard]] double wobble() const
    {
        return towards(2.2 * m_time).y() * (1 - progressIn(m_time, 0.3, kStillMoment - 0.3));
    }
    /// From 0 to 1. Each frame draws the same numbers in the same order.
    double chance() { return m_random.below(1001) / 1000.0; }

    [[nodiscard]] QColor lit(const QColor& colour) const
    {
        return m_theme->isPixelArt ? m_theme->board.ink : colour;
    }
    [[nodiscard]] QColor partyColour(int index) const
    {
        constexpr std::array<QRgb, 6> kColours{0xff5470, 0xffd23f, 0x45d6ff,
                                               0xff8f3d, 0xd18bff, 0x6dffb0};
        return lit(QColor(kColours.at(static_cast<std::size_t>(index) % kColours.size())));
    }

    template <typename Paint>
    void place(QPointF centre, double size, double degrees, Paint paint) const
    {
        if (size > 0.02) {
            m_painter->save();
            m_painter->translate(centre);
            m_painter->rotate(degrees);
            m_painter->scale(size, size);
            paint();
            m_painter->restore();
        }
    }

    /// Dusk falls on the board, so that the lights show on any ground.
    void dim(double depth) const
    {
        if (!m_theme->isPixelArt) {
            QPainterPath stage;
            stage.addRoundedRect(
                QRectF(-m_half.width(), -m_half.height(), 2 * m_half.width(), 2 * m_half.height()),
                0.1, 0.1);
            m_painter->fillPath(stage, withOpacity(QColor(0x08, 0x20, 0x6e),
                                                   depth * progressIn(m_time, 0.05, 0.3)));
        }
    }

    void stars(int earned) const
    {
        for (int star = 0; star < 3; ++star) {
            const double size = (star == 1 ? 1.3 : 1.05) * entrance(0);
            const double tilt = 14.0 * (star - 1);
            const double fall =
                star < earned ? progressIn(m_time, landingOf(star) - 0.16, 0.16) : 0;
            if (fall < 1) {
                place(starPlace(star), size, tilt,
                      [this] { paintPrizeStar(*m_painter, false, *m_theme); });
            }
            if (fall > 0) {
                place(starPlace(star), size * std::lerp(2.4, 1.0, fall * fall),
                      tilt - 60 * (1 - fall), [&] {
                          m_painter->setOpacity(fall);
                          paintPrizeStar(*m_painter, true, *m_theme);
                      });
            }
        }
    }

    void sunburst() const
    {
        constexpr int kRays = 12;
        QRadialGradient light(0, 0, 1);
        light.setColorAt(0.2, lit(withOpacity(kGold, 0.85)));
        light.setColorAt(1, withOpacity(lit(kGold), 0));
        place(kEmblemPlace, 5.5 * easeOut(progressIn(m_time, 0.15, 0.5)), 22 * m_time, [&] {
            const double width = m_theme->isPixelArt ? 0.1 : 0.5;
            for (int ray = 0; ray < kRays; ++ray) {
                m_painter->fillPath(
                    polygonShape(
                        {{}, towards(ray / double{kRays}), towards((ray + width) / kRays)}),
                    light);
            }
        });
    }

    void confettiCannons()
    {
        for (int piece = 0; piece < 110; ++piece) {
            const double flank = piece % 2 == 0 ? -1 : 1;
            const double age = progressIn(m_time, 0.15 + 0.2 * chance(), 1.7);
            const double across = 1.3 * m_half.width() * chance();
            const double up = m_half.height() * (0.9 + 1.4 * chance());
            const double spin = chance();
            const QPointF centre(flank * (m_half.width() + 0.2 - across * easeOut(age)),
                                 m_half.height() - up * easeOut(age) + 4 * age * age);
            place(centre, age > 0 ? 1 : 0, 900 * (spin - 0.5) * age, [&] {
                m_painter->fillRect(
                    QRectF(-0.13, -0.07, 0.26, 0.04 + 0.12 * std::abs(towards(spin + 3 * age).x())),
                    partyColour(piece / 2));
            });
        }
    }

    void sparks(QPointF centre, double start, double reach, const QColor& colour)
    {
        constexpr int kSparks = 22;
        const double age = progressIn(m_time, start, 0.8);
        for (int spark = 0; spark < kSparks; ++spark) {
            const QPointF flight =
                towards((spark + chance() * 0.5) / kSparks) * reach * (spark % 2 == 0 ? 1 : 0.62);
            if (age > 0 && age < 1) {
                const QPointF fall(0, 0.6 * age * age);
                m_painter->setPen(roundPen(lit(colour), 0.14 * (1 - age * age)));
                m_painter->drawLine(centre + flight * easeOut(age) + fall,
                                    centre + flight * easeOut(std::max(0.0, age - 0.12)) + fall);
            }
        }
    }

    /// Each volley comes a second after the one before, and from the other side.
    void fireworks(int volley)
    {
        constexpr std::array<QPointF, 7> kBursts{{{-0.6, -0.5},
                                                  {0.62, -0.6},
                                                  {-0.68, 0.4},
                                                  {0.05, -0.72},
                                                  {0.7, 0.3},
                                                  {-0.35, -0.68},
                                                  {0.3, 0.66}}};
        for (int index = 0; const QPointF burst : kBursts) {
            const QPointF centre((volley % 2 == 0 ? 1 : -1) * burst.x() * m_half.width(),
                                 burst.y() * m_half.height());
            const double start = volley + 0.25 + 0.14 * index;
            if (const double climb = progressIn(m_time, start - 0.25, 0.25);
                climb > 0 && climb < 1) {
                const QPointF rocket(centre.x(),
                                     std::lerp(m_half.height(), centre.y(), easeOut(climb)));
                m_painter->setPen(roundPen(partyColour(index), 0.08));
                m_painter->drawLine(rocket, rocket + QPointF(0, 0.7 * (1 - climb)));
            }
            sparks(centre, start, 2, partyColour(index++));
        }
    }

    /// Every snake of the game comes to dance round the trophy.
    void parade() const
    {
        constexpr int kJoints = 28;
        constexpr double kLength = 0.125; // Of the ring.
        const double radius = std::lerp(9.0, 4.3, easeOut(progressIn(m_time, 0.2, 1.6)));
        for (int seat = 0; const SnakeColours& skin : m_theme->board.snakes) {
            const double head = static_cast<double>(seat++) / kMaxSnakes + 0.11 * m_time;
            const auto spineAt = [&](int joint) {
                const double turn = head - kLength * joint / kJoints;
                return towards(turn) * (radius + 0.2 * towards(14 * turn).x());
            };
            const auto paintBody = [&](const QColor& colour, double swell) {
                for (int joint = kJoints; joint > 0; --joint) {
                    const double taper = 1 - 0.7 * std::pow(1.0 * joint / kJoints, 3);
                    m_painter->setPen(roundPen(lit(colour), swell + 0.44 * taper));
                    m_painter->drawLine(spineAt(joint), spineAt(joint - 1));
                }
                m_painter->fillPath(ovalShape(spineAt(0), 0.3 + swell / 2, 0.3 + swell / 2),
                                    lit(colour));
            };
            paintBody(skin.outline, 0.1);
            paintBody(skin.body, 0);
            for (int joint = 5; joint < kJoints - 3; joint += 4) {
                m_painter->fillPath(ovalShape(spineAt(joint), 0.09, 0.09), lit(skin.marking));
            }
            for (const double side : {-0.16, 0.16}) {
                const QPointF eye = spineAt(0) + side * towards(head);
                m_painter->fillPath(ovalShape(eye, 0.14, 0.14), m_theme->board.eye);
                m_painter->fillPath(ovalShape(eye + 0.04 * towards(head + 0.25), 0.07, 0.07),
                                    m_theme->board.pupil);
            }
        }
    }

    void wisps()
    {
        for (int wisp = 0; wisp < 26; ++wisp) {
            const double age = progressIn(m_time, 0.8 * chance(), 1.1);
            const double x =
                m_half.width() * (2 * chance() - 1) + 0.25 * towards(1.5 * age + 0.3 * wisp).x();
            const double y = m_half.height() * (1.6 * chance() - 0.5) - 3 * age;
            const double size =
                (0.12 + 0.16 * chance()) * std::min(1.0, 2.5 * towards(age / 2).y());
            place({x, y}, size, 0, [&] { paintBeatenGhost(*m_painter, 3 * age, *m_theme); });
        }
    }

    void rainbow() const
    {
        const double reach = std::hypot(m_half.width(), m_half.height());
        for (int band = 0; band < 7; ++band) {
            const double radius = (reach + 4.5) * progressIn(m_time, 0, 1.4) - 0.6 * band;
            if (radius > 0.3) {
                m_painter->strokePath(ovalShape({}, radius, radius),
                                      QPen(lit(QColor::fromHsv(45 * band, 200, 255, 190)),
                                           m_theme->isPixelArt ? 0.15 : 0.62));
            }
        }
    }

    void fruitRain()
    {
        for (int fruit = 0; fruit < 26; ++fruit) {
            const double age = progressIn(m_time, 0.2 + 0.7 * chance(), 1);
            const double x = m_half.width() * (2 * chance() - 1);
            const double size = 0.6 + 0.4 * chance();
            place({x, (m_half.height() + 0.6) * (age + age * age - 1)}, size,
                  300 * age * (fruit % 3 - 1), [this] { paintFruit(*m_painter, m_theme->board); });
        }
    }

    QPainter* m_painter;
    const Theme* m_theme;
    double m_time;
    double m_length; ///< Of the whole show.
    QSizeF m_half;
    Random m_random{Seed{1}};
};

} // namespace

void paintCelebration(QPainter& painter, Celebration celebration, std::optional<double> seconds,
                      const QRect& view, const Theme& theme)
{
    const double unit = std::min(view.width(), view.height()) / kStageSide;
    painter.translate(QRectF(view).center());
    painter.scale(unit, unit);
    Show show(painter, seconds.value_or(kStillMoment), celebration.seconds(),
              QSizeF(view.size()) / unit, theme);
    if (seconds) {
        show.paintBackdrop(celebration);
    }
    show.paintEmblem(celebration);
}

void CelebrationLayer::start(Celebration celebration, Time now)
{
    m_celebration = celebration;
    m_start = now;
    show();
}

void CelebrationLayer::moveOnTo(Time now, const QRect& view)
{
    const double seconds = std::chrono::duration<double>(now - m_start).count();
    if (!isVisible() || seconds >= m_celebration.seconds()) {
        hide();
        return;
    }
    m_view = view;
    const auto shown =
        Appearance::instance().reducesMotion() ? std::nullopt : std::optional(seconds);
    if (std::exchange(m_seconds, shown) != shown) {
        update();
    }
}

void CelebrationLayer::paintCells(const CellCanvas& canvas)
{
    paintShapes(canvas, m_view, [&](QPainter& painter) {
        paintCelebration(painter, m_celebration, m_seconds, m_view, *canvas.theme);
    });
}

} // namespace snake::qt
