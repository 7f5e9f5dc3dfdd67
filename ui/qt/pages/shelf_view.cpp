#include "ui/qt/pages/shelf_view.h"

#include "core/text/messages/common.h"
#include "ui/qt/board/sprites/items.h"
#include "ui/qt/board/sprites/pixels.h"
#include "ui/qt/board/view/illustration_view.h"
#include "ui/qt/board/view/thumbnails.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"
#include "ui/qt/theme/icons.h"
#include "ui/qt/theme/svg.h"
#include "ui/qt/theme/zoom.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>

namespace snake::qt {
namespace {

using screens::Shelf;

/// Paints whichever kind of picture an option has.
struct OptionPainter {
    QPainter& painter;
    QRect box;
    QString name;

    void operator()(std::monostate /*none*/) const { write(box); }

    void operator()(const Shelf::Board& board) const
    {
        if (const std::optional<Map> map = board.read()) {
            // Empty fields differ only in size, so a small one is drawn smaller.
            QRect place({}, box.size() * std::min(1.0, (map->size().width + 14) / 40.0));
            place.moveCenter(box.center());
            painter.drawPixmap(place, mapThumbnail(*map, place.size(), ratio()));
        }
    }

    /// With the name below them.
    void operator()(const Shelf::Icons& icons) const
    {
        const QColor ink = currentTheme().ui.accent;
        const int side = std::min(box.height(), 3 * painter.fontMetrics().height() / 2);
        const int line = painter.fontMetrics().height();
        if (icons.count == 0) {
            write(box);
            return;
        }
        write(box.adjusted(0, box.height() - line, 0, 0));
        for (const QRectF& place : placesOf(icons.count, box.adjusted(0, 0, 0, -line), side)) {
            paintIcon(painter, icons.icon, place, ink);
        }
    }

    void operator()(const Shelf::Fruits& fruits) const
    {
        const Outfit outfit =
            fruits.id ? outfitWithIds({}, *fruits.id) : Appearance::instance().outfit();
        for (const QRectF& place :
             placesOf(fruits.count, box, 2 * painter.fontMetrics().height())) {
            painter.save();
            painter.translate(place.center());
            painter.scale(place.width(), place.height());
            paintFruit(painter, dressedTheme(currentTheme(), {}, outfit).board);
            painter.restore();
        }
    }

    void operator()(Skin snake) const
    {
        const QPixmap picture =
            snakeThumbnail(snake, std::min(box.height(), box.width() / 4), ratio());
        QRectF place({}, picture.deviceIndependentSize());
        place.moveCenter(QRectF(box).center());
        painter.drawPixmap(place.topLeft(), picture);
    }

    void operator()(const Illustration& illustration) const
    {
        const QImage picture = pictureOf(illustration, 6 * kDotsPerCell);
        const int line = painter.fontMetrics().height();
        const QRect above = box.adjusted(0, 0, 0, -line);
        QRect place({}, picture.size().scaled(above.size(), Qt::KeepAspectRatio));
        place.moveCenter(above.center());
        painter.drawImage(place, picture.scaled(place.size() * ratio(), Qt::IgnoreAspectRatio,
                                                Qt::SmoothTransformation));
        write(box.adjusted(0, above.height(), 0, 0));
    }

    /// Over the picture of an option that is locked.
    void paintLock(int stars) const
    {
        const WindowColours& colours = currentTheme().ui;
        const QString words = QStringLiteral("%1★").arg(stars);
        const int line = painter.fontMetrics().height();
        const QRectF tag(box.left(), box.bottom() + 1 - line,
                         line + painter.fontMetrics().horizontalAdvance(words) + 2, line);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.card);
        painter.drawRoundedRect(tag, line / 3.0, line / 3.0);
        paintSvg(painter, "items/padlock", {tag.topLeft(), QSizeF(line, line)},
                 {{"colour", colours.star}, {"outline", colours.text}});
        painter.setPen(colours.text);
        painter.drawText(tag.adjusted(line, 0, 0, 0), words);
    }

    [[nodiscard]] qreal ratio() const { return painter.device()->devicePixelRatioF(); }

    void write(const QRect& place) const
    {
        // A long name is set a little smaller before it is cut.
        const qreal fit = 0.95 * place.width() / painter.fontMetrics().horizontalAdvance(name);
        if (fit < 0.95) {
            QFont font = painter.font();
            font.setPixelSize(qFloor(painter.fontInfo().pixelSize() * std::max(fit, 0.75)));
            painter.setFont(font);
        }
        painter.setPen(currentTheme().ui.text);
        painter.drawText(place, Qt::AlignCenter,
                         painter.fontMetrics().elidedText(name, Qt::ElideRight, place.width()));
    }

    /// Squares in the middle of `area`, five to a line.
    static std::vector<QRectF> placesOf(int count, const QRectF& area, int largest)
    {
        const int columns = std::min(count, 5);
        const int lines = (count + columns - 1) / columns;
        const auto side =
            std::min<qreal>({area.width() / columns, area.height() / lines, 1.0 * largest});
        const QPointF corner = area.center() - QPointF(columns, lines) * side / 2;
        std::vector<QRectF> places;
        places.reserve(static_cast<std::size_t>(count));
        for (int index = 0; index < count; ++index) {
            const QPoint cell(index % columns, index / columns);
            places.emplace_back(corner + QPointF(cell) * side, QSizeF(side, side));
        }
        return places;
    }
};

} // namespace

OptionButton::OptionButton(Shelf::Option option) : m_option(std::move(option))
{
    setCheckable(true);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumSize(24, 24);
    keepThemed(this, [this] { renew(); });
    keepTranslated(this, [this] { renew(); });
    connect(this, &QAbstractButton::clicked, this, [this] { std::function(m_option.choose)(); });
}

void OptionButton::present(const Shelf::Option& option)
{
    const Shelf::Option before = std::exchange(m_option, option);
    if (option.starsNeeded != before.starsNeeded || option.name != before.name) {
        renew();
    }
    setChecked(option.isChosen);
}

void OptionButton::renew()
{
    m_picture = {};
    setAccessibleName(translated(m_option.name));
    setAccessibleDescription(translated(m_option.help));
    update();
}

void OptionButton::paintEvent(QPaintEvent* /*event*/)
{
    const WindowColours& colours = currentTheme().ui;
    const int margin = zoomed(this, 3);
    const QRect box = rect().adjusted(margin, margin, -margin, -margin);
    if (m_picture.size() != box.size() * devicePixelRatioF()) {
        m_picture = QPixmap(box.size() * devicePixelRatioF());
        m_picture.setDevicePixelRatio(devicePixelRatioF());
        m_picture.fill(Qt::transparent);
        QPainter painter(&m_picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(font());
        const OptionPainter paint{painter, {QPoint(), box.size()}, translated(m_option.name)};
        painter.setOpacity(m_option.starsNeeded ? 0.55 : 1);
        std::visit(paint, m_option.picture);
        painter.setOpacity(1);
        if (m_option.starsNeeded) {
            paint.paintLock(*m_option.starsNeeded);
        }
    }

    // The accent means that it is chosen, so the focus has another colour.
    QPen edge(isChecked() || underMouse() ? colours.accent : colours.border,
              isChecked() ? margin - 0.5 : 1);
    if (hasFocus()) {
        edge = QPen(colours.text, margin - 0.5);
    }
    const qreal inset = edge.widthF() / 2;
    const qreal radius = zoomed(this, 8) * currentTheme().roundness;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.35);
    painter.setPen(edge);
    painter.setBrush(isChecked() ? mixed(colours.card, colours.accent, 0.28) : colours.card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.drawPixmap(box.topLeft(), m_picture);
}

void OptionButton::keyPressEvent(QKeyEvent* event)
{
    if (!isEnter(*event)) {
        QAbstractButton::keyPressEvent(event);
    } else if (!event->isAutoRepeat()) {
        click();
    }
}

void OptionButton::focusInEvent(QFocusEvent* event)
{
    QAbstractButton::focusInEvent(event);
    emit pointedAt(words());
}

void OptionButton::enterEvent(QEnterEvent* /*event*/)
{
    emit pointedAt(words());
}

Text OptionButton::words() const
{
    return m_option.help.empty() ? m_option.name : msg::kPair(m_option.name, m_option.help);
}

ShelfView::ShelfView()
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setColumnStretch(1, 1);
    grid->setVerticalSpacing(5);
}

void ShelfView::present(const std::vector<Shelf>& shelves)
{
    for (std::size_t index = 0; index < shelves.size(); ++index) {
        const Shelf& shelf = shelves[index];
        if (index == m_rows.size()) {
            addRow(shelf);
        }
        // A board of the player's own may come or go while the page is open.
        Row& row = m_rows[index];
        while (row.buttons.size() > shelf.options.size()) {
            delete row.buttons.back();
            row.buttons.pop_back();
        }
        for (std::size_t place = 0; place < shelf.options.size(); ++place) {
            if (place == row.buttons.size()) {
                addButton(row, shelf.options[place]);
            }
            row.buttons[place]->present(shelf.options[place]);
            row.buttons[place]->setEnabled(shelf.isEnabled);
        }
    }
}

void ShelfView::addButton(Row& row, const Shelf::Option& option) const
{
    const int place = static_cast<int>(row.buttons.size());
    auto* button = row.buttons.emplace_back(new OptionButton(option));
    connect(button, &OptionButton::pointedAt, this, &ShelfView::pointedAt);
    row.grid->addWidget(button, place / row.columns, place % row.columns);
}

void ShelfView::addRow(const Shelf& shelf)
{
    constexpr int kMostInALine = 8;
    const int count = static_cast<int>(shelf.options.size());
    const int lines = shelf.takesMany || count > kMostInALine ? 2 : 1;
    auto* pictures = new QGridLayout;
    pictures->setSpacing(3);

    const bool hasNames =
        shelf.takesMany || std::holds_alternative<Shelf::Icons>(shelf.options.back().picture);
    auto* grid = static_cast<QGridLayout*>(layout());
    const int index = static_cast<int>(m_rows.size());
    grid->addWidget(makeLabel(shelf.label, Role::Muted), index, 0);
    grid->addLayout(pictures, index, 1);
    grid->setRowStretch(index, lines * (hasNames ? 5 : 4));
    m_rows.push_back({.grid = pictures, .columns = lines == 1 ? kMostInALine : (count + 1) / 2});
}

} // namespace snake::qt
