#include "ui/qt/editor/new_map_dialog.h"

#include "core/editor/generators.h"
#include "core/model/enum_table.h"
#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "core/text/messages/widgets.h"
#include "core/text/names.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/editor/editor_document.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QRandomGenerator>
#include <QSpinBox>

namespace snake::qt {
namespace {

namespace words = msg::editor;

/// One for each editor::Layout, and then the one that copies.
constexpr std::array kSources{message("editor", "Empty field"), message("Random maze"),
                              message("Random rooms"), message("Scattered walls"),
                              message("An existing map")};
static_assert(kSources.size() == enumCount<editor::Layout>() + 1);

constexpr int kLargestSeed = 999'999;

QString labelOf(const MapSummary& entry)
{
    return translated(safeText(entry.name, 24));
}

} // namespace

NewMapDialog::NewMapDialog(const MapLibrary& library, QWidget* parent)
    : MapDialog(message("New map"), words::kCreate, parent)
    , m_maps(library.list())
    , m_folderError(library.error())
    , m_source(new QComboBox)
    , m_existing(new QComboBox)
    , m_seed(new QSpinBox)
    , m_shuffle(makeButton(message("Another")))
    , m_error(makeParagraph(Role::Error))
{
    for (const Message& source : kSources) {
        m_source->addItem(translated(source));
    }
    for (const MapSummary& entry : m_maps.entries()) {
        m_existing->addItem(labelOf(entry));
    }
    // The open fields come first, and have nothing in them to copy.
    m_existing->setCurrentIndex(static_cast<int>(kFieldMapIds.size()));
    connect(&m_reader, &QTimer::timeout, this, &NewMapDialog::readMoreNames);
    m_seed->setMaximum(kLargestSeed);
    m_shuffle->setAutoDefault(false);
    shuffle();

    addField(form(), words::kStartFrom, m_source);
    addField(form(), msg::kMap, m_existing);
    m_width = addSide(msg::kWidth, editor::kNewMapSize.width);
    m_height = addSide(msg::kHeight, editor::kNewMapSize.height);
    addField(form(), words::kSeed, m_seed);
    form()->addRow(QString(), m_shuffle);
    form()->addRow(m_error);

    for (const QComboBox* box : {m_source, m_existing}) {
        connect(box, &QComboBox::currentIndexChanged, this, &NewMapDialog::showChoice);
    }
    for (const QSpinBox* box : {m_width, m_height, m_seed}) {
        connect(box, &QSpinBox::valueChanged, this, &NewMapDialog::showChoice);
    }
    connect(m_shuffle, &QPushButton::clicked, this, &NewMapDialog::shuffle);
    showChoice();
    m_source->setFocus();
}

Result<Map> NewMapDialog::chosenMap()
{
    if (copiesMap()) {
        const Result<Map> map = m_maps.load(m_existing->currentIndex());
        return map ? Result<Map>(asCopy(*map)) : map;
    }
    return Map{.tiles = editor::generate(static_cast<editor::Layout>(m_source->currentIndex()),
                                         {m_width->value(), m_height->value()},
                                         static_cast<Seed>(m_seed->value()))};
}

bool NewMapDialog::copiesMap() const
{
    return m_source->currentIndex() == m_source->count() - 1;
}

void NewMapDialog::shuffle()
{
    m_seed->setValue(QRandomGenerator::global()->bounded(kLargestSeed));
}

void NewMapDialog::showChoice()
{
    const bool isRandom = !copiesMap() && m_source->currentIndex() > 0;
    const auto enable = [this](QWidget* field, bool enabled) {
        field->setEnabled(enabled);
        form()->labelForField(field)->setEnabled(enabled);
    };
    enable(m_existing, copiesMap());
    enable(m_width, !copiesMap());
    enable(m_height, !copiesMap());
    enable(m_seed, isRandom);
    m_shuffle->setEnabled(isRandom);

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

void NewMapDialog::readMoreNames()
{
    m_maps.readSome();
    for (int row = 0; const MapSummary& entry : m_maps.entries()) {
        m_existing->setItemText(row++, labelOf(entry));
    }
    if (m_maps.isComplete()) {
        m_reader.stop();
    }
}

} // namespace snake::qt
