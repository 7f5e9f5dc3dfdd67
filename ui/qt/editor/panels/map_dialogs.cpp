#include "ui/qt/editor/panels/map_dialogs.h"

#include "core/editor/generators.h"
#include "core/editor/puzzle_start.h"
#include "core/library/map_library.h"
#include "core/model/enum_table.h"
#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "core/text/messages/widgets.h"
#include "core/text/names.h"
#include "ui/qt/board/view/thumbnails.h"
#include "ui/qt/common/dialogs.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/editor/editor_document.h"
#include "ui/qt/settings/form_view.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QFormLayout>
#include <QRadioButton>
#include <QRandomGenerator>
#include <QTimer>

#include <algorithm>

namespace snake::qt {
namespace {

namespace words = msg::editor;

class MapDialog : public FormDialog {
protected:
    MapDialog(const Text& title, const Text& action, QWidget* parent)
        : FormDialog(title, action, parent)
    {
        m_view->rows()->setSpacing(8);
        nameAccessibly(m_preview, message("Preview"));
        body()->addWidget(m_view);
        body()->addWidget(m_preview);
    }

    /// A field's `set`.
    template <typename Value>
    [[nodiscard]] std::function<void(Value)> setter(Value& value)
    {
        return [this, &value](Value chosen) {
            value = chosen;
            present();
        };
    }

    [[nodiscard]] screens::Number side(int& cells) { return {cells, kMapSide, setter(cells)}; }
    [[nodiscard]] FormView& view() const { return *m_view; }

    void showPreview(const Tiles& tiles)
    {
        m_preview->setPixmap(mapThumbnail({.tiles = tiles}, {300, 256}, devicePixelRatioF()));
        adjustSize(); // Before it is shown, so that it is centred at its true size.
    }

private:
    /// Shows the form and the picture for the values as they are now.
    virtual void present() = 0;

    FormView* m_view = new FormView(FormView::Look::Compact);
    QLabel* m_preview = new QLabel;
};

/// One for each editor::Layout, then a puzzle, and then the one that copies.
constexpr std::array kSources{
    message("editor", "Empty field"), message("Random maze"), message("Random rooms"),
    message("Scattered walls"),       message("Puzzle"),      message("An existing map")};
static_assert(kSources.size() == enumCount<editor::Layout>() + 2);

constexpr int kLargestSeed = 999'999;

int randomSeed()
{
    return QRandomGenerator::global()->bounded(kLargestSeed);
}

class NewMapDialog final : public MapDialog {
public:
    NewMapDialog(const MapLibrary& library, QWidget* parent)
        : MapDialog(message("New map"), words::kCreate, parent)
        , m_maps(library.list())
        , m_folderError(library.error())
    {
        m_maps.read(static_cast<int>(m_copied)); // The others are read if the list is needed.
        view().present(form());
        view().findChild<QComboBox*>()->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        view().rows()->addRow(QString(), m_shuffle);
        view().rows()->addRow(m_error);
        connect(m_shuffle, &QPushButton::clicked, this, [this] { setter(m_seed)(randomSeed()); });
        connect(&m_reader, &QTimer::timeout, this, &NewMapDialog::readMoreNames);
        present();
        view().focusFirstField();
    }

    [[nodiscard]] const Map& map() const { return m_map; }

private:
    [[nodiscard]] bool copiesMap() const { return m_source == kSources.size() - 1; }
    [[nodiscard]] bool makesPuzzle() const { return m_source == enumCount<editor::Layout>(); }
    [[nodiscard]] bool isRandom() const { return m_source > 0 && !makesPuzzle() && !copiesMap(); }

    [[nodiscard]] screens::Form form()
    {
        std::vector<Text> names;
        for (const MapSummary& entry : m_maps.entries()) {
            names.push_back(safeText(entry.name, 24));
        }
        const screens::Choice sources{
            {kSources.begin(), kSources.end()}, m_source, setter(m_source)};
        const screens::Choice maps{names, m_copied, setter(m_copied)};
        const screens::Number seed{m_seed, {0, kLargestSeed}, setter(m_seed)};
        Size& size = makesPuzzle() ? m_puzzleSize : m_size;
        return {{words::kStartFrom, sources},
                {.label = msg::kMap, .control = maps, .isEnabled = copiesMap()},
                {.label = msg::kWidth, .control = side(size.width), .isEnabled = !copiesMap()},
                {.label = msg::kHeight, .control = side(size.height), .isEnabled = !copiesMap()},
                {.label = words::kSeed, .control = seed, .isEnabled = isRandom()}};
    }

    [[nodiscard]] Result<Map> chosenMap()
    {
        if (copiesMap()) {
            const Result<Map> map = m_maps.load(static_cast<int>(m_copied));
            return map ? Result<Map>(asCopy(*map)) : map;
        }
        if (makesPuzzle()) {
            return editor::newPuzzle(m_puzzleSize);
        }
        return Map{.tiles = editor::generate(static_cast<editor::Layout>(m_source), m_size,
                                             static_cast<Seed>(m_seed))};
    }

    void present() override
    {
        view().present(form());
        m_shuffle->setEnabled(isRandom());

        const Result<Map> chosen = chosenMap();
        m_map = chosen.value_or(m_map);
        const Text error = chosen ? m_folderError.value_or(Text()) : chosen.error();
        m_error->setText(translated(error));
        m_error->setVisible(copiesMap() && !error.empty());
        setAcceptable(chosen.has_value());
        showPreview(m_map.tiles);
        if (copiesMap()) {
            m_reader.start();
        }
    }

    void readMoreNames()
    {
        m_maps.readSome();
        view().present(form());
        if (m_maps.isComplete()) {
            m_reader.stop();
        }
    }

    MapList m_maps;
    std::optional<Text> m_folderError;
    QTimer m_reader;
    std::size_t m_source = 0;
    std::size_t m_copied = kFieldMapIds.size(); ///< The open fields have nothing in them to copy.
    Size m_size = editor::kNewMapSize;
    Size m_puzzleSize = editor::kNewPuzzleSize;
    int m_seed = randomSeed();
    Map m_map;
    QPushButton* m_shuffle = makeButton(message("Another"));
    QLabel* m_error = makeParagraph(Role::Error);
};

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
    {TileKind::Exit, plural("%1 exit", "%1 exits")},
    {TileKind::Door, plural("%1 door", "%1 doors")},
    {TileKind::Key, plural("%1 key", "%1 keys")},
    {TileKind::Plate, plural("%1 plate", "%1 plates")},
    {TileKind::Arrow, plural("%1 arrow", "%1 arrows")},
    {TileKind::Box, plural("%1 box", "%1 boxes")},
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

class ResizeDialog final : public MapDialog {
public:
    ResizeDialog(Tiles tiles, QWidget* parent)
        : MapDialog(words::kResizeTitle, words::kResizeTitle, parent)
        , m_tiles(std::move(tiles))
    {
        view().present(form());
        addField(view().rows(), message("Keep in place"), makeAnchorPad());
        view().rows()->addRow(m_losses);
        connect(m_anchors, &QButtonGroup::idToggled, this, &ResizeDialog::present);
        present();
        view().focusFirstField();
    }

    [[nodiscard]] Size mapSize() const { return m_size; }

    [[nodiscard]] editor::Anchor anchor() const
    {
        const int place = m_anchors->checkedId();
        return {static_cast<editor::Align>(place % 3), static_cast<editor::Align>(place / 3)};
    }

private:
    [[nodiscard]] screens::Form form()
    {
        return {{msg::kWidth, side(m_size.width)}, {msg::kHeight, side(m_size.height)}};
    }

    [[nodiscard]] QWidget* makeAnchorPad()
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

    void present() override
    {
        view().present(form());
        const Tiles resized = editor::resized(m_tiles, mapSize(), anchor());
        QStringList losses = lossesBetween(m_tiles, resized);
        if (!losses.empty()) {
            losses.prepend(translated(message("This removes:")));
        }
        m_losses->setText(losses.join(u'\n'));
        showPreview(resized);
    }

    Tiles m_tiles;
    Size m_size = m_tiles.size();
    QButtonGroup* m_anchors = new QButtonGroup(this);
    QLabel* m_losses = makeLabel(Role::Warning);
};

} // namespace

void askForNewMap(QWidget* parent, const MapLibrary& library,
                  const std::function<void(const Map&)>& use)
{
    auto* dialog = new NewMapDialog(library, parent);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, use] { use(dialog->map()); });
    openOnce(dialog);
}

void askToResize(QWidget* parent, const Tiles& tiles,
                 const std::function<void(Size, editor::Anchor)>& use)
{
    auto* dialog = new ResizeDialog(tiles, parent);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [dialog, use] { use(dialog->mapSize(), dialog->anchor()); });
    openOnce(dialog);
}

} // namespace snake::qt
