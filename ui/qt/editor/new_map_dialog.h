#pragma once

#include "core/storage/map_library.h"
#include "ui/qt/editor/map_dialog.h"

#include <QTimer>

class QComboBox;

namespace snake::qt {

/// Asks what a new map starts from: an empty field, a generator, or a copy of another map.
class NewMapDialog : public MapDialog {
    Q_OBJECT

public:
    NewMapDialog(const MapLibrary& library, QWidget* parent);

    /// What the dialog shows.
    [[nodiscard]] const Map& map() const { return m_map; }

private:
    [[nodiscard]] bool copiesMap() const;
    void shuffle();
    [[nodiscard]] Result<Map> chosenMap();
    void showChoice();
    void readMoreNames();

    MapList m_maps;
    std::optional<Text> m_folderError;
    QTimer m_reader;
    Map m_map;
    QComboBox* m_source;
    QComboBox* m_existing;
    QSpinBox* m_width = nullptr;
    QSpinBox* m_height = nullptr;
    QSpinBox* m_seed;
    QPushButton* m_shuffle;
    QLabel* m_error;
};

} // namespace snake::qt
