#include "ui/qt/board/fruit_art.h"

#include "ui/qt/board/shapes.h"
#include "ui/qt/theme/colours.h"

#include <utility>

namespace snake::qt {
namespace {

/// The strokes that all fruits are made of.
class FruitPainter {
public:
    FruitPainter(QPainter& painter, const BoardColours& colours)
        : m_painter(&painter)
        , m_colours(&colours)
    {
    }

    void apple() const
    {
        QPainterPath fruit(QPointF(0, -0.22));
        fruit.cubicTo(0.2, -0.38, 0.42, -0.22, 0.41, 0.03);
        fruit.cubicTo(0.4, 0.28, 0.22, 0.48, 0, 0.4);
        fruit.cubicTo(-0.22, 0.48, -0.4, 0.28, -0.41, 0.03);
        fruit.cubicTo(-0.42, -0.22, -0.2, -0.38, 0, -0.22);
        flesh(fruit);
        shine({-0.27, 0.04}, 1);
        leaf({0, -0.24});
        curve({0, -0.2}, {-0.01, -0.3}, {-0.06, -0.39}, stemColour(), 0.06);
    }

    void cherries() const
    {
        curve({-0.22, 0.05}, {-0.15, -0.25}, {0.1, -0.42}, m_colours->leaf, 0.07);
        curve({0.23, 0.08}, {0.22, -0.2}, {0.1, -0.42}, m_colours->leaf, 0.07);
        leaf({0.12, -0.24});
        for (const QPointF centre : {QPointF(-0.22, 0.16), QPointF(0.22, 0.22)}) {
            flesh(ovalShape(centre, 0.23, 0.22));
            shine(centre + QPointF(-0.13, -0.01), 0.5);
        }
    }

    void orange() const
    {
        flesh(ovalShape({0, 0.05}, 0.4, 0.39));
        for (const QPointF pore : {QPointF(0.2, 0.12), QPointF(0.1, 0.26), QPointF(0.24, 0.24)}) {
            spot(pore, 0.025, 0.025, darkFlesh());
        }
        shine({-0.26, 0.02}, 1);
        leaf({0, -0.25});
    }

    void strawberry() const
    {
        QPainterPath berry(QPointF(0, -0.28));
        berry.cubicTo(0.62, -0.42, 0.38, 0.3, 0, 0.45);
        berry.cubicTo(-0.38, 0.3, -0.62, -0.42, 0, -0.28);
        flesh(berry);
        for (const QPointF seed : {QPointF(-0.22, -0.04), QPointF(0, 0.02), QPointF(0.22, -0.04),
                                   QPointF(-0.11, 0.17), QPointF(0.11, 0.17), QPointF(0, 0.31)}) {
            spot(seed, 0.028, 0.042, mixed(m_colours->eye, Qt::yellow, 0.3));
        }
        m_painter->fillPath(
            QTransform::fromTranslate(0, -0.29).scale(1, -0.6).map(starShape(5, 0.34, 0.15)),
            m_colours->leaf);
        curve({0, -0.3}, {0, -0.4}, {0.06, -0.46}, m_colours->leaf, 0.07);
    }

    void grapes() const
    {
        curve({0, -0.2}, {0, -0.36}, {-0.1, -0.45}, stemColour(), 0.07);
        leaf({0.02, -0.25});
        for (const QPointF grape :
             {QPointF(0, 0.31), QPointF(-0.15, 0.11), QPointF(0.15, 0.11), QPointF(-0.27, -0.12),
              QPointF(0.27, -0.12), QPointF(0, -0.1)}) {
            flesh(ovalShape(grape, 0.145, 0.145));
            spot(grape - QPointF(0.05, 0.05), 0.035, 0.035, withOpacity(m_colours->eye, 0.7));
        }
    }

    void watermelon() const
    {
        const auto slice = [](double radius) {
            QPainterPath shape(QPointF(0, -0.4));
            shape.arcTo(QRectF(-radius, -0.4 - radius, 2 * radius, 2 * radius), 238, 64);
            shape.closeSubpath();
            return shape;
        };
        paintOutlined(*m_painter, slice(0.84), m_colours->leaf, outlineOf(m_colours->leaf), kLine);
        m_painter->fillPath(slice(0.73), m_colours->eye);
        m_painter->fillPath(slice(0.67), m_colours->food);
        for (const QPointF seed : {QPointF(0, -0.1), QPointF(-0.12, 0.1), QPointF(0.12, 0.1)}) {
            spot(seed, 0.03, 0.05, m_colours->pupil);
        }
    }

    void shell() const
    {
        const QPointF hinge(0, 0.32);
        flesh(polygonShape({{-0.2, 0.42}, {0.2, 0.42}, {0.14, 0.2}, {-0.14, 0.2}}));
        QPainterPath fan(hinge);
        const auto tip = [](double rib, double reach) {
            return QPointF(0, 0.02) + towards(0.48 + 0.108 * rib) * reach;
        };
        fan.lineTo(tip(0, 0.41));
        for (int rib = 0; rib < 5; ++rib) {
            fan.quadTo(tip(rib + 0.5, 0.54), tip(rib + 1, 0.41));
        }
        fan.closeSubpath();
        flesh(fan);
        for (int rib = 1; rib < 5; ++rib) {
            curve(hinge - QPointF(0, 0.05), tip(rib, 0.25), tip(rib, 0.39), darkFlesh(), 0.035);
        }
    }

    void star() const
    {
        const QPainterPath shape = starShape(5, 0.45, 0.24).translated(0, 0.03);
        flesh(shape);
        spot({-0.08, 0.02}, 0.03, 0.045, outlineOf(m_colours->food));
        spot({0.08, 0.02}, 0.03, 0.045, outlineOf(m_colours->food));
    }

    void dumpling() const
    {
        QPainterPath bun(QPointF(-0.1, -0.26));
        bun.quadTo(-0.14, -0.42, 0, -0.36);
        bun.quadTo(0.14, -0.42, 0.1, -0.26);
        bun.cubicTo(0.5, -0.1, 0.58, 0.4, 0, 0.4);
        bun.cubicTo(-0.58, 0.4, -0.5, -0.1, -0.1, -0.26);
        flesh(bun);
        for (const double fold : {-1.0, 0.0, 1.0}) {
            curve({0.05 * fold, -0.22}, {0.15 * fold, -0.15}, {0.2 * fold, -0.02}, darkFlesh(),
                  0.04);
        }
        spot({0, 0.17}, 0.06, 0.06, QColor(0xe0, 0x40, 0x38));
    }

    void egg() const
    {
        QPainterPath shape(QPointF(0, -0.43));
        shape.cubicTo(0.28, -0.43, 0.58, 0.43, 0, 0.43);
        shape.cubicTo(-0.58, 0.43, -0.28, -0.43, 0, -0.43);
        flesh(shape);
        const QColor speckle(0x2f, 0x9e, 0x9a);
        spot({0.08, -0.17}, 0.07, 0.07, speckle);
        spot({-0.13, 0.08}, 0.09, 0.09, speckle);
        spot({0.14, 0.22}, 0.065, 0.065, speckle);
    }

    void spot(QPointF centre, double radiusX, double radiusY, const QColor& colour) const
    {
        m_painter->fillPath(ovalShape(centre, radiusX, radiusY), colour);
    }

private:
    static constexpr double kLine = 0.07;

    [[nodiscard]] QColor stemColour() const { return m_colours->leaf.darker(140); }
    [[nodiscard]] QColor darkFlesh() const
    {
        return mixed(m_colours->food, outlineOf(m_colours->food), 0.55);
    }

    void flesh(const QPainterPath& shape) const
    {
        const QRectF bounds = shape.boundingRect();
        QRadialGradient skin(bounds.center() - QPointF(bounds.width(), bounds.height()) * 0.15,
                             bounds.height() * 0.75);
        skin.setColorAt(0.45, m_colours->food);
        skin.setColorAt(1, mixed(m_colours->food, outlineOf(m_colours->food), 0.3));
        paintOutlined(*m_painter, shape, skin, outlineOf(m_colours->food), kLine);
    }

    void curve(QPointF from, QPointF through, QPointF to, const QColor& colour, double width) const
    {
        QPainterPath line(from);
        line.quadTo(through, to);
        m_painter->strokePath(line, roundPen(colour, width));
    }

    void shine(QPointF from, double size) const
    {
        curve(from, from + QPointF(-0.01, -0.14) * size, from + QPointF(0.1, -0.18) * size,
              withOpacity(m_colours->eye, 0.75), 0.07);
    }

    void leaf(QPointF root) const
    {
        QPainterPath shape(root);
        shape.quadTo(root + QPointF(0, -0.28), root + QPointF(0.3, -0.24));
        shape.quadTo(root + QPointF(0.27, 0), root);
        m_painter->fillPath(shape, m_colours->leaf);
    }

    QPainter* m_painter;
    const BoardColours* m_colours;
};

} // namespace

void paintFruit(QPainter& painter, const BoardColours& colours)
{
    painter.save();
    painter.scale(0.96, 0.96); // Room for the outline.
    const FruitPainter fruit(painter, colours);
    fruit.spot({0, 0.4}, 0.32, 0.1, colours.shadow);
    switch (colours.fruit) {
    case Fruit::Apple: fruit.apple(); break;
    case Fruit::Cherries: fruit.cherries(); break;
    case Fruit::Orange: fruit.orange(); break;
    case Fruit::Strawberry: fruit.strawberry(); break;
    case Fruit::Grapes: fruit.grapes(); break;
    case Fruit::Watermelon: fruit.watermelon(); break;
    case Fruit::Shell: fruit.shell(); break;
    case Fruit::Star: fruit.star(); break;
    case Fruit::Dumpling: fruit.dumpling(); break;
    case Fruit::Egg: fruit.egg(); break;
    }
    painter.restore();
}

} // namespace snake::qt
