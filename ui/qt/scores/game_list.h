#pragma once

#include "core/screens/descriptions.h"

#include <QListView>

namespace snake::qt {

class GameListModel;

/// The games of a screens::Scoreboard, each with its picture and its best result. A picture is
/// read only when it comes into sight.
class GameList : public QListView {
    Q_OBJECT

public:
    GameList();

    void present(const screens::Scoreboard& board);

signals:
    /// The player has moved to this one.
    void chosen(int index);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    GameListModel* m_games;
    bool m_isPresenting = false;
};

} // namespace snake::qt
