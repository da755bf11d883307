// Dijkstra's method. It leaves its imports to the judge, as on LeetCode.
type entry struct{ cost, r, c int }
type entries []entry

func (h entries) Len() int            { return len(h) }
func (h entries) Less(i, j int) bool  { return h[i].cost < h[j].cost }
func (h entries) Swap(i, j int)       { h[i], h[j] = h[j], h[i] }
func (h *entries) Push(x interface{}) { *h = append(*h, x.(entry)) }
func (h *entries) Pop() interface{} {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

func minimumObstacles(grid [][]int) int {
	// A variable that has the name of a package.
	list := &entries{{0, 0, 0}}
	for list.Len() > 0 {
		at := heap.Pop(list).(entry)
		if at.r == len(grid)-1 && at.c == len(grid[0])-1 {
			return at.cost
		}
		for _, step := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			r, c := at.r+step[0], at.c+step[1]
			if r >= 0 && c >= 0 && r < len(grid) && c < len(grid[0]) && grid[r][c] >= 0 {
				heap.Push(list, entry{at.cost + grid[r][c], r, c})
				grid[r][c] = -1
			}
		}
	}
	return math.MaxInt32
}

func main() {
	fmt.Println(minimumObstacles([][]int{{0, 0}}))
}
