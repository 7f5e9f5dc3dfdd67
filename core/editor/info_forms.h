#pragma once

#include "core/editor/map_editor.h"
#include "core/screens/form.h"

namespace snake::editor {

/// The fields of a map's header. Each keystroke is an edit, so nothing is ever left pending.
class InfoForms {
public:
    /// Makes the edit, as MapEditor::setInfo() does.
    using Store = std::function<void(MapInfo, MergeId)>;

    /// `editor` outlives the forms, and this object outlives their setters.
    InfoForms(const MapEditor& editor, Store store) : m_editor(&editor), m_store(std::move(store))
    {
    }

    /// Its names and its author.
    [[nodiscard]] screens::Form mapForm() const;

    /// Its goal and stars, its rules, its rivals, its twists and its hint.
    [[nodiscard]] screens::Form levelForm();

private:
    [[nodiscard]] const MapInfo& info() const { return m_editor->map().info; }

    /// A field's `set`, which has `change(info, value)` alter the header as it is by then.
    [[nodiscard]] auto setter(MergeId mergeId, auto change) const;

    [[nodiscard]] screens::Line line(std::string MapInfo::* member, const Text& placeholder,
                                     MergeId mergeId) const;
    [[nodiscard]] screens::Line chineseLine(Translations MapInfo::* member, const Text& placeholder,
                                            MergeId mergeId) const;
    [[nodiscard]] screens::Number count(std::optional<int> MapInfo::* member, int most,
                                        const Text& placeholder, MergeId mergeId) const;
    [[nodiscard]] screens::Number starMoves(Tick StarMoves::* member);
    [[nodiscard]] screens::Line seed() const;
    [[nodiscard]] screens::Choice gear() const;
    [[nodiscard]] screens::Number timeLimit() const;
    [[nodiscard]] screens::Choice rivalStrength() const;
    [[nodiscard]] screens::Choice playerStart() const;

    const MapEditor* m_editor;
    Store m_store;
    StarMoves m_typedStars; ///< Either may be empty here, though a map needs both.
};

} // namespace snake::editor
