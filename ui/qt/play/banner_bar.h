#pragma once

#include "core/screens/hud/display.h"
#include "core/session/session.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace snake::qt {

/// Above the board: the session's banner, with a button for each answer, or else what is being
/// played. It always has the same height, so that the board neither moves nor is covered.
class BannerBar : public QFrame {
    Q_OBJECT

public:
    explicit BannerBar(QWidget* parent);

    /// Costs little if all is as it was.
    void present(const Session& session, const std::optional<Banner>& banner);

    [[nodiscard]] QSize sizeHint() const override;

signals:
    void actionChosen(snake::Action action);
    void painted();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QPushButton* makeAnswer(Action action, const char* name);
    void labelButtons(const Session& session, const std::optional<Banner>& banner);
    void announce(QWidget* subject) const;
    void elide();

    QString m_fullDetail;
    Text m_narration;
    QLabel* m_title;
    QLabel* m_prompt;
    QLabel* m_detail;
    QPushButton* m_accept;
    QPushButton* m_pause;
    QPushButton* m_undo;
    QPushButton* m_hint;
    QPushButton* m_restart;
    QPushButton* m_watch;
    QPushButton* m_leave;
};

} // namespace snake::qt
