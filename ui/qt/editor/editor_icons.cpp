#include "ui/qt/editor/editor_icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace snake::qt {
namespace {

constexpr qreal kDesignSide = 24;

/// Lines and solid shapes on a square of kDesignSide.
struct Drawing {
    QPainterPath lines;
    QPainterPath solids;

    Drawing& line(const QList<QPointF>& points)
    {
        lines.addPolygon(points);
        return *this;
    }

    Drawing& outline(const QList<QPointF>& points)
    {
        line(points).lines.closeSubpath();
        return *this;
    }

    Drawing& solid(const QList<QPointF>& points)
    {
        solids.addPolygon(points);
        return outline(points);
    }

    Drawing& block(qreal x, qreal y, qreal width, qreal height)
    {
        solids.addRoundedRect(x, y, width, height, 1, 1);
        return *this;
    }

    /// Angles are in degrees, anticlockwise from the right.
    Drawing& arc(const QRectF& oval, qreal from = 0, qreal sweep = 360)
    {
        lines.arcMoveTo(oval, from);
        lines.arcTo(oval, from, sweep);
        return *this;
    }

    Drawing& corners()
    {
        return line({{4, 8}, {4, 4}, {8, 4}})
            .line({{16, 4}, {20, 4}, {20, 8}})
            .line({{20, 16}, {20, 20}, {16, 20}})
            .line({{8, 20}, {4, 20}, {4, 16}});
    }

    [[nodiscard]] Drawing mapped(const QTransform& transform) const
    {
        return {transform.map(lines), transform.map(solids)};
    }

    [[nodiscard]] Drawing transposed() const { return mapped({0, 1, 1, 0, 0, 0}); }
    [[nodiscard]] Drawing mirrored() const { return mapped({-1, 0, 0, 1, kDesignSide, 0}); }
};

Drawing drawingOf(EditorIcon icon)
{
    Drawing d;
    switch (icon) {
    case EditorIcon::None: return d;
    case EditorIcon::Brush:
        return d.outline({{17, 3}, {21, 7}, {9, 19}, {3.5, 20.5}, {5, 15}})
            .line({{14, 6}, {18, 10}})
            .solid({{3.5, 20.5}, {4.3, 17.5}, {6.5, 19.7}});
    case EditorIcon::Eraser:
        return d.outline({{14, 4}, {21, 11}, {12, 20}, {7.5, 20}, {3, 15}})
            .solid({{14, 4}, {21, 11}, {16, 16}, {9, 9}})
            .line({{12, 20}, {20, 20}});
    case EditorIcon::Line: return d.line({{6, 18}, {18, 6}}).block(3, 16, 5, 5).block(16, 3, 5, 5);
    case EditorIcon::Rectangle:
        return d.outline({{4, 6}, {20, 6}, {20, 18}, {4, 18}})
            .block(2, 4, 4, 4)
            .block(18, 16, 4, 4);
    case EditorIcon::Ellipse: return d.arc({2.5, 5.5, 19, 13});
    case EditorIcon::Fill:
        return d.line({{7, 2}, {18, 13}, {10, 21}, {2.5, 13.5}, {10.5, 5.5}})
            .solid({{2.5, 13.5}, {17.5, 13.5}, {10, 21}})
            .solid({{20.5, 16.5}, {22, 20}, {20.5, 21}, {19, 20}});
    case EditorIcon::Start:
        return d.arc({3, 3, 18, 18}).solid({{9, 8}, {17, 12}, {9, 16}, {11, 12}});
    case EditorIcon::Portal:
        return d.arc({2, 3, 8, 13}).arc({14, 8, 8, 13}).block(5, 7, 2, 5).block(17, 12, 2, 5);
    case EditorIcon::Food:
        return d.arc({4.5, 7.5, 15, 13.5})
            .line({{12, 10}, {11, 4.5}})
            .solid({{13.5, 5}, {15, 3}, {17, 2.8}, {16, 4.6}});
    case EditorIcon::Select:
        return d.corners()
            .line({{11.5, 4}, {12.5, 4}})
            .line({{11.5, 20}, {12.5, 20}})
            .line({{4, 11.5}, {4, 12.5}})
            .line({{20, 11.5}, {20, 12.5}});
    case EditorIcon::New:
        return d.outline({{5, 3}, {14, 3}, {19, 8}, {19, 21}, {5, 21}})
            .line({{12, 10}, {12, 16}})
            .line({{9, 13}, {15, 13}});
    case EditorIcon::Open:
        return d.line({{3, 19}, {3, 5}, {9, 5}, {11, 7.5}, {19, 7.5}, {19, 11}})
            .outline({{3, 19}, {6.5, 11}, {22, 11}, {18.5, 19}});
    case EditorIcon::Save:
        return d.outline({{4, 4}, {16, 4}, {20, 8}, {20, 20}, {4, 20}})
            .line({{8, 20}, {8, 14}, {16, 14}, {16, 20}})
            .block(8, 4, 6, 5);
    case EditorIcon::Undo:
        return d.line({{8, 4}, {4, 8}, {8, 12}})
            .line({{4, 8}, {14.5, 8}})
            .arc({9, 8, 11, 11}, 90, -180)
            .line({{14.5, 19}, {9, 19}});
    case EditorIcon::Redo: return drawingOf(EditorIcon::Undo).mirrored();
    case EditorIcon::FlipLeftRight:
        return d.solid({{9.5, 5}, {9.5, 19}, {3, 19}}).outline({{14.5, 5}, {14.5, 19}, {21, 19}});
    case EditorIcon::FlipTopBottom: return drawingOf(EditorIcon::FlipLeftRight).transposed();
    case EditorIcon::Rotate:
        return d.arc({4, 4, 16, 16}, 25, 305).line({{20, 3.5}, {20, 9}, {14.5, 9}});
    case EditorIcon::MirrorLeftRight:
        return d.line({{12, 3}, {12, 21}}).block(3, 9, 6, 6).block(15, 9, 6, 6);
    case EditorIcon::MirrorTopBottom: return drawingOf(EditorIcon::MirrorLeftRight).transposed();
    case EditorIcon::MirrorHalfTurn:
        return d.block(3, 3, 6, 6)
            .block(15, 15, 6, 6)
            .arc({4, 4, 16, 16}, 5, 80)
            .arc({4, 4, 16, 16}, 185, 80)
            .arc({11.3, 11.3, 1.4, 1.4});
    case EditorIcon::MirrorFourWays:
        d.line({{12, 3}, {12, 21}}).line({{3, 12}, {21, 12}});
        return d.block(4, 4, 5, 5).block(15, 4, 5, 5).block(4, 15, 5, 5).block(15, 15, 5, 5);
    case EditorIcon::Border:
        return d.block(3, 3, 18, 4).block(3, 17, 18, 4).block(3, 3, 4, 18).block(17, 3, 4, 18);
    case EditorIcon::Resize:
        return d.outline({{4, 13}, {11, 13}, {11, 20}, {4, 20}})
            .line({{14, 10}, {20, 4}})
            .line({{14, 4}, {20, 4}, {20, 10}});
    case EditorIcon::Grid:
        d.line({{9, 4}, {9, 20}}).line({{15, 4}, {15, 20}});
        return d.line({{4, 9}, {20, 9}}).line({{4, 15}, {20, 15}});
    case EditorIcon::Fit: return d.corners().block(8, 9, 8, 6);
    case EditorIcon::ZoomIn: return drawingOf(EditorIcon::ZoomOut).line({{12, 5}, {12, 19}});
    case EditorIcon::ZoomOut: return d.line({{5, 12}, {19, 12}});
    }
    std::unreachable();
}

class PaintedIcon final : public QIconEngine {
public:
    explicit PaintedIcon(EditorIcon icon) : m_icon(icon) {}

    [[nodiscard]] QIconEngine* clone() const override { return new PaintedIcon(m_icon); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode,
               QIcon::State /*state*/) override
    {
        const QColor colour = QGuiApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::WindowText);
        Drawing drawing = drawingOf(m_icon);
        drawing.solids.setFillRule(Qt::WindingFill);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(area.topLeft());
        painter->scale(area.width() / kDesignSide, area.height() / kDesignSide);
        painter->fillPath(drawing.solids, colour);
        painter->strokePath(drawing.lines,
                            QPen(colour, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        painter.end();
        return picture;
    }

private:
    EditorIcon m_icon;
};

} // namespace

QIcon iconOf(EditorIcon icon)
{
    return icon == EditorIcon::None ? QIcon() : QIcon(new PaintedIcon(icon));
}

} // namespace snake::qt
