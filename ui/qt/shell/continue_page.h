#pragma once

#include "core/play/profile.h"
#include "ui/qt/common/page.h"

namespace snake::qt {

/// The unfinished games, to go on with or to give up.
class ContinuePage : public Page {
    Q_OBJECT

public:
    explicit ContinuePage(Profile& profile);

signals:
    void gameChosen(const snake::KeptGame& game);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    [[nodiscard]] QWidget* makeRow(const KeptGame& game);
    void giveUp(const KeptGame& game);

    Profile& m_profile;
    std::optional<std::vector<std::pair<std::filesystem::path, Text>>> m_listed;
    QVBoxLayout* m_rows;
};

} // namespace snake::qt
