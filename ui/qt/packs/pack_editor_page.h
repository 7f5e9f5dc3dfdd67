#pragma once

#include "core/editor/save_location.h"
#include "core/library/pack_draft.h"
#include "ui/qt/common/dialogs.h"
#include "ui/qt/common/page.h"

class QAction;
class QLabel;
class QLineEdit;
class QPushButton;

namespace snake {
class Profile;
}

namespace snake::qt {

class LevelOrderView;
class PackModel;

/// Where a pack is named, filled, ordered and proved. It has no Save: each change is kept at once.
class PackEditorPage : public Page {
    Q_OBJECT

public:
    /// `profile` outlives the page.
    PackEditorPage(Profile& profile, PackDraft draft);
    ~PackEditorPage() override;

    void addMaps(const std::vector<Map>& maps);

    /// Takes in what the map editor or another program has saved.
    void refresh();

signals:
    void playRequested(const std::string& packId, int firstRow);
    void editRequested(const snake::editor::LocatedMap& level);

    /// The receiver calls `share`, once the map editor has no unsaved work on the pack.
    void sharingRequested(const std::string& packId, const std::function<void()>& share);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] QLayout* makeTitleRow();
    [[nodiscard]] QWidget* makeInvitation() const;
    [[nodiscard]] QLayout* makeAboutRow();
    [[nodiscard]] QLayout* makeCommandRow();

    /// Returns whether it was saved, and then selects `row`. If not, the player is told why.
    bool edit(const std::function<Result<>(PackDraft&)>& change, int row);
    bool saveTitle();
    void pickMaps();
    void moveLevel(int from, int to);
    void removeLevel();

    /// Gives a new pack its file. Returns whether all of it is on disk.
    bool ensureSaved();
    void play(int firstRow);
    /// Past the last row, a new level.
    void editLevel(int row);
    void share(const std::function<void(const Pack&)>& send);

    void select(int row);
    void showTitle();
    void showState();
    void showProvingEnd(const Result<>& saved);

    Profile& m_profile;
    WidgetDialogs m_dialogs;
    PackModel* m_model;
    LevelOrderView* m_view;
    QLineEdit* m_name;
    QLineEdit* m_author;
    QLabel* m_summary;
    QPushButton* m_prove;
    QWidget* m_invitation = nullptr;
    QLabel* m_levelName;
    QLabel* m_details;
    QAction* m_earlier = nullptr;
    QAction* m_later = nullptr;
    int m_row = 0; ///< Selected, which a reset of the model forgets.
};

} // namespace snake::qt
