#pragma once

#include "core/play/profile.h"
#include "ui/qt/common/page.h"

class QCheckBox;
class QLabel;
class QPushButton;

namespace snake::qt {

class ChoiceBox;
class ScoreTable;

/// The score tables, kept up to date with what other programs enter.
class ScoresPage : public Page {
    Q_OBJECT

public:
    explicit ScoresPage(Profile& profile);

    /// Turns to a game's table, and highlights its row.
    void showPlacing(const Placing& placing);

signals:
    void watchRequested(const std::filesystem::path& file);
    void raceRequested(const std::filesystem::path& file);
    void statisticsRequested();

    /// Files were read, which may have brought damage to light.
    void refreshed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    using RowAction = void (ScoresPage::*)(const StoredGame&);

    void addChooser();
    void addButtons();
    QPushButton* makeRowButton(const Text& text, RowAction action);
    void actOnSelected(RowAction action);
    void refresh();
    void showTable();
    [[nodiscard]] const TableInfo* currentTable() const;

    void watch(const StoredGame& game);
    void race(const StoredGame& game);
    void exportGame(const StoredGame& game);
    void deleteGame(const StoredGame& game);
    void importGame();
    void clearTable();
    void report(const Result<>& result, const Text& success = {});

    Profile& m_profile;
    std::vector<TableInfo> m_tables;
    TableId m_table;
    Text m_news;
    ChoiceBox* m_chooser;
    QCheckBox* m_showAll;
    ScoreTable* m_view;
    QLabel* m_emptyNote;
    QLabel* m_status;
    std::vector<QWidget*> m_needRows;
};

} // namespace snake::qt
