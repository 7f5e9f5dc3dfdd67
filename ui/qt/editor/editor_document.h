#pragma once

#include "core/editor/map_editor.h"
#include "core/model/map_check.h"
#include "core/text/text.h"

#include <QObject>

#include <concepts>

namespace snake::qt {

/// The map in the editor and what the checks say of it, for the widgets to watch.
class EditorDocument : public QObject {
    Q_OBJECT

public:
    /// An empty field.
    explicit EditorDocument(QObject* parent = nullptr);

    [[nodiscard]] const editor::MapEditor& editor() const { return m_editor; }
    [[nodiscard]] const Map& map() const { return m_editor.map(); }
    [[nodiscard]] const MapReport& report() const { return m_report; }

    /// As it would be read from its file, which gives it a start if it has none.
    [[nodiscard]] Map mapAsPlayed() const;

    /// For a title or a question: never empty, and on one short line.
    [[nodiscard]] Text name() const;

    /// Every change goes through here: `document.edit(&MapEditor::resize, size, anchor)`.
    template <typename... Arguments>
    void edit(std::invocable<editor::MapEditor&, Arguments...> auto change,
              Arguments&&... arguments)
    {
        std::invoke(change, m_editor, std::forward<Arguments>(arguments)...);
        announce();
    }

    /// Starts on another map, with nothing to undo.
    void reset(Map map);

signals:
    /// Anything at all, a stroke under way included.
    void changed();

    /// The cells, by a finished edit, and report() with them. It comes before changed().
    void checked();

    /// By reset(), after the other two.
    void replaced();

private:
    void announce();

    editor::MapEditor m_editor;
    Tiles m_checkedTiles;
    MapReport m_report;
};

/// The size that a new map starts with.
inline constexpr Size kNewMapSize{30, 22};

/// `map` under a name that says it is a copy. It has that one name, in the player's language, so
/// that changing it leaves no old name in another.
[[nodiscard]] Map asCopy(Map map);

} // namespace snake::qt
