#include "ui/qt/editor/resize_dialog.h"

#include "core/text/messages/editor.h"
#include "core/text/messages/widgets.h"
#include "ui/qt/common/widgets.h"

#include <QButtonGroup>
#include <QFormLayout>
#include <QLabel>
#include <QRadioButton>
#include <QSpinBox>

#include <algorithm>

namespace snake::qt {
namespace {

namespace words = msg::editor;

/// In reading order, three to a row.
constexpr std::array kAnchorNames{
    message("Top left"),    message("Top"),    message("Top right"),
    message("Left"),        words::kMiddle,    words::kRight,
    message("Bottom left"), message("Bottom"), message("Bottom right")};

/// Walls and floor come and go with the size, and are not worth a line.
constexpr EnumTable<TileKind, std::optional<Message>> kTileCounts({
    {TileKind::Wall, std::nullopt},
    {TileKind::Floor, std::nullopt},
    {TileKind::Food, plural("%1 food", "%1 foods")},
    {TileKind::Start, plural("%1 start", "%1 starts")},
    {TileKind::Portal, plural("%1 portal", "%1 portals")},
});

/// A line for each kind of tile that `after` has fewer of.
QStringList lossesBetween(const Tiles& before, const Tiles& after)
{
    QStringList lines;
    for (const TileKind kind : kEnumerators<TileKind>) {
        const auto countIn = [kind](const Tiles& tiles) {
            return std::ranges::count_if(tiles.cells(),
                                         [&](Cell cell) { return tiles[cell].kind() == kind; });
        };
        if (const auto lost = countIn(before) - countIn(after); lost > 0 && kTileCounts[kind]) {
            lines += translated((*kTileCounts[kind])(lost));
        }
    }
    return lines;
}

} // namespace

ResizeDialog::ResizeDialog(Tiles tiles, QWidget* parent)
    : MapDialog(words::kResizeTitle, words::kResizeTitle, parent)
    , m_tiles(std::move(tiles))
    , m_width(addSide(msg::kWidth, m_tiles.size().width))
    , m_height(addSide(msg::kHeight, m_tiles.size().height))
    , m_anchors(new QButtonGroup(this))
    , m_losses(makeLabel(Role::Warning))
{
    addField(form(), message("Keep in place"), makeAnchorPad());
    form()->addRow(m_losses);
    connect(m_width, &QSpinBox::valueChanged, this, &ResizeDialog::showChoice);
    connect(m_height, &QSpinBox::valueChanged, this, &ResizeDialog::showChoice);
    connect(m_anchors, &QButtonGroup::idToggled, this, &ResizeDialog::showChoice);
    showChoice();
    m_width->setFocus();
    m_width->selectAll();
}

Size ResizeDialog::mapSize() const
{
    return {m_width->value(), m_height->value()};
}

editor::Anchor ResizeDialog::anchor() const
{
    const int place = m_anchors->checkedId();
    return {static_cast<editor::Align>(place % 3), static_cast<editor::Align>(place / 3)};
}

QWidget* ResizeDialog::makeAnchorPad()
{
    auto* pad = new QWidget;
    auto* grid = new QGridLayout(pad);
    grid->setContentsMargins(0, 4, 0, 0);
    for (int place = 0; const Message& name : kAnchorNames) {
        auto* button = new QRadioButton;
        nameAccessibly(button, name);
        bindText(button, &QWidget::setToolTip, name);
        button->setChecked(name == words::kMiddle);
        m_anchors->addButton(button, place);
        grid->addWidget(button, place / 3, place % 3);
        ++place;
    }
    return pad;
}

void ResizeDialog::showChoice()
{
    const Tiles resized = editor::resized(m_tiles, mapSize(), anchor());
    QStringList losses = lossesBetween(m_tiles, resized);
    if (!losses.empty()) {
        losses.prepend(translated(message("This removes:")));
    }
    m_losses->setText(losses.join(u'\n'));
    showPreview(resized);
}

} // namespace snake::qt
