#pragma once

#include <QListView>

namespace snake::qt {

class GalleryModel;

/// A card with a thumbnail for each map, in as many columns as fill the width.
class GalleryView : public QListView {
    Q_OBJECT

public:
    explicit GalleryView(GalleryModel& model, QWidget* parent = nullptr);

signals:
    /// Enter or a double click. activated() may come from a single click, which only selects here.
    void chosen();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace snake::qt
