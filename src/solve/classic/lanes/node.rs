//! One position of a search, laid out by itself so that it is cheap to copy and to guess in.

/// The cells of a grid, padded to a whole number of eights.
pub(super) const PADDED_CELLS: usize = 88;

/// The candidates of each cell.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(in crate::solve::classic) struct Node(pub(super) [u16; PADDED_CELLS]);

/// The indices of the 20 peers of each cell.
static PEERS: [[u8; 20]; 81] = {
    let mut table = [[0; 20]; 81];
    let mut cell = 0;
    while cell < 81 {
        let (mut other, mut n) = (0, 0);
        while other < 81 {
            let same_box = cell / 27 == other / 27 && cell % 9 / 3 == other % 9 / 3;
            if other != cell && (cell / 9 == other / 9 || cell % 9 == other % 9 || same_box) {
                table[cell][n] = other as u8;
                n += 1;
            }
            other += 1;
        }
        cell += 1;
    }
    table
};

impl Node {
    pub(super) const EMPTY: Self = Self([0; PADDED_CELLS]);

    /// Places the lowest candidate of `cell`.
    #[inline]
    pub(super) fn take_lowest(&mut self, cell: usize) {
        self.0[cell] &= self.0[cell].wrapping_neg();
        self.clear_peers(cell);
    }

    /// Rules out the lowest candidate of `cell`, and places the other if there were two.
    #[inline]
    pub(super) fn refuse_lowest(&mut self, cell: usize) {
        self.0[cell] &= self.0[cell].wrapping_sub(1);
        if self.0[cell].is_power_of_two() {
            self.clear_peers(cell);
        }
    }

    /// A sweep would do this too, but only when it came to the cell's box.
    #[inline]
    fn clear_peers(&mut self, cell: usize) {
        let others = !self.0[cell];
        for &peer in &PEERS[cell] {
            self.0[usize::from(peer)] &= others;
        }
    }
}
