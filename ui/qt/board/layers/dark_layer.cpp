#include "ui/qt/board/layers/dark_layer.h"

#include "core/session/session.h"
#include "ui/qt/board/sprites/pixels.h"
#include "ui/qt/board/sprites/shapes.h"
#include "ui/qt/theme/theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace snake::qt {

namespace {

// A pool fades out between these distances past its radius, in cells. Each cell that the rules
// light can then be made out, and no other.
constexpr double kFadeStart = -0.1;
constexpr double kFadeEnd = 0.85;

constexpr QRgb kLamplight = qRgb(0xff, 0xc4, 0x58);
constexpr double kLampStrength = 0.15;

QRect areaOf(Light light)
{
    return cellsAround(light.centre, light.radius + 1);
}

std::vector<Light> lightsReaching(const std::vector<Light>& lights, Cell cell)
{
    std::vector<Light> reaching;
    std::ranges::copy_if(lights, std::back_inserter(reaching),
                         [cell](Light light) { return areaOf(light).contains(cell.x, cell.y); });
    return reaching;
}

/// From 0 to 1, at a point whose origin is the middle of the map's first cell.
double brightnessAt(const std::vector<Light>& lights, double x, double y)
{
    double share = 0;
    for (const Light light : lights) {
        const double across = x - light.centre.x;
        const double down = y - light.centre.y;
        const double past = std::sqrt(across * across + down * down) - light.radius;
        share = std::max(share, std::min(1.0, (kFadeEnd - past) / (kFadeEnd - kFadeStart)));
    }
    return share * share * (3 - 2 * share);
}

/// Premultiplied. A floor that is dark itself needs a lamp on it, or no pool would show.
QRgb veilOf(double brightness, QRgb night, double lamp)
{
    const double shade = 1 - brightness;
    const double glow = lamp * brightness;
    return qRgba(static_cast<int>(qRed(night) * shade + qRed(kLamplight) * glow),
                 static_cast<int>(qGreen(night) * shade + qGreen(kLamplight) * glow),
                 static_cast<int>(qBlue(night) * shade + qBlue(kLamplight) * glow),
                 static_cast<int>(255 * (shade + glow)));
}

/// Pixel art has no greys, so its light thins out dot by dot.
QRgb ditheredVeilOf(double brightness, QRgb night, Cell dot)
{
    constexpr std::array kOrder{0, 2, 3, 1};
    const int turn = kOrder.at(static_cast<std::size_t>(dot.y % 2 * 2 + dot.x % 2));
    return brightness > 0.03 + 0.13 * turn ? 0 : night;
}

} // namespace

QColor nightColour(const Theme& theme)
{
    return theme.isPixelArt ? theme.board.ink : theme.board.pupil.darker(220);
}

void DarkLayer::reset()
{
    const bool isShown = game() != nullptr && isDark(*game());
    setVisible(isShown);
    m_lights = isShown ? lightsOf(position()) : std::vector<Light>();
    m_earlierLights = m_lights;
}

void DarkLayer::followTick()
{
    if (isVisible()) {
        m_earlierLights = std::exchange(m_lights, lightsOf(position()));
    }
}

void DarkLayer::addAnimatedCells(std::vector<Cell>& cells) const
{
    const auto addUnshared = [&cells](const std::vector<Light>& these,
                                      const std::vector<Light>& those) {
        for (const Light light : these) {
            if (std::ranges::count(those, light) == 0) {
                addCells(cells, areaOf(light));
            }
        }
    };
    addUnshared(m_lights, m_earlierLights);
    addUnshared(m_earlierLights, m_lights);
}

void DarkLayer::paintCells(const CellCanvas& canvas)
{
    const Theme& theme = *canvas.theme;
    const QColor night = nightColour(theme);
    const QRgb shade = night.rgb();
    const double lamp = theme.board.floor.lightness() > 128 ? 0 : kLampStrength;
    const int samples = theme.isPixelArt ? kDotsPerCell : canvas.side;
    QImage veil = blankSprite(samples);

    canvas.forEachCell([&](Cell cell) {
        const std::vector<Light> now = lightsReaching(m_lights, cell);
        const std::vector<Light> earlier =
            progress() < 1 ? lightsReaching(m_earlierLights, cell) : now;
        if (now.empty() && earlier.empty()) {
            canvas.painter->fillRect(canvas.rectOf(cell), night);
            return;
        }
        const bool changes = now != earlier;
        auto* pixel = reinterpret_cast<QRgb*>(veil.bits());
        for (const Cell sample : CellRange({samples, samples})) {
            const double x = cell.x + (sample.x + 0.5) / samples - 0.5;
            const double y = cell.y + (sample.y + 0.5) / samples - 0.5;
            double brightness = brightnessAt(now, x, y);
            if (changes) {
                brightness = std::lerp(brightnessAt(earlier, x, y), brightness, progress());
            }
            *pixel++ = theme.isPixelArt ? ditheredVeilOf(brightness, shade,
                                                         {cell.x + sample.x, cell.y + sample.y})
                                        : veilOf(brightness, shade, lamp);
        }
        canvas.painter->drawImage(canvas.rectOf(cell).topLeft(),
                                  veil.scaled(canvas.side, canvas.side));
    });
}

} // namespace snake::qt
