#pragma once

#include "core/storage/map_library.h"
#include "ui/qt/editor/form_dialog.h"

class QComboBox;

namespace snake::qt {

/// Asks what a new map starts from: an empty field, a generator, or a copy of another map.
class NewMapDialog : public FormDialog {
    Q_OBJECT

public:
    NewMapDialog(const MapLibrary& library, QWidget* parent);

    [[nodiscard]] Map map() const;

private:
    [[nodiscard]] bool copiesMap() const;
    void shuffle();
    void showChoice();

    std::vector<MapEntry> m_entries;
    QComboBox* m_source;
    QComboBox* m_existing;
    QSpinBox* m_width = nullptr;
    QSpinBox* m_height = nullptr;
    QSpinBox* m_seed;
    QPushButton* m_shuffle;
};

} // namespace snake::qt
