# The CPU quota that bounds the number of threads, on mock /proc and /sys files.
source "$BATS_TEST_DIRNAME/../common.bash"

# put FILE LINE...
put() {
	mkdir -p "${1%/*}"
	printf '%s\n' "${@:2}" >"$1"
}

# mounted TOP POINT TYPE OPTIONS
mounted() {
	mkdir -p proc/self
	printf '35 25 0:30 %s %s rw shared:9 - %s none %s\n' "$@" >>proc/self/mountinfo
}

# v1_quota FOLDER TIME
v1_quota() {
	put "$1/cpu.cfs_quota_us" "$2"
	put "$1/cpu.cfs_period_us" 100000
}

@test "version 2: the least quota of the group and its ancestors counts" {
	mounted / / overlay "lowerdir=$(printf %09000d 0)"
	mounted / /cg cgroup2 rw
	put proc/self/cgroup 0::/a/b:c/d
	put cg/other/cpu.max '100000 100000'
	put cg/a/b:c/d/child/cpu.max '100000 100000'
	put ./cpu.max '100000 100000'
	put cg/a/b:c/d/cpu.max 'max 100000'
	same "$(quota .)" 0
	put cg/a/b:c/d/cpu.max '800000 100000'
	same "$(quota .)" 8
	put cg/a/cpu.max '250000 50000'
	same "$(quota .)" 5
	put cg/a/b:c/cpu.max '600000 100000'
	same "$(quota .)" 5
	put cg/cpu.max '200001 100000'
	same "$(quota .)" 3
}

@test "version 1: only the cpu controller's group counts" {
	mounted / /cg/set cgroup rw,cpuset
	mounted / /cg/both cgroup rw,cpuacct,cpu
	mounted / /cg/unified cgroup2 rw
	put proc/self/cgroup 4:cpuacct,cpu:/a/b 3:cpuset:/other 0::/other
	v1_quota cg/set/a/b 100000
	v1_quota cg/both/other 100000
	v1_quota cg/both/a/b -1
	same "$(quota .)" 0
	v1_quota cg/both/a/b 400000
	same "$(quota .)" 4
	v1_quota cg/both/a 1000
	same "$(quota .)" 1
}

@test "a container sees its own group at the top of the mount" {
	mounted '/docker/a\040b' '/c\040g' cgroup rw,cpu
	v1_quota 'c g' 600000
	v1_quota 'c g/job' 300000
	put proc/self/cgroup '1:cpu:/docker/a b'
	same "$(quota .)" 6
	put proc/self/cgroup '1:cpu:/docker/a b/job'
	same "$(quota .)" 3
	put proc/self/cgroup '1:cpu:/docker/a bc/job'
	same "$(quota .)" 0
}

@test "a group outside the namespace is not bound by the one at its top" {
	mounted / /cg cgroup2 rw
	put cg/cpu.max '200000 100000'
	put proc/self/cgroup 0::/
	same "$(quota .)" 2
	put proc/self/cgroup 0::/../other
	same "$(quota .)" 0
}

@test "files that are missing or make no sense give no quota" {
	same "$(quota .)" 0
	put proc/self/mountinfo '' ' - cgroup' '1 2 - cgroup2' "1 2 3 / /x\\04 - cgroup2 \\"
	mounted / /cg cgroup2 rw
	same "$(quota .)" 0
	put proc/self/cgroup '' : "0::/$(printf %05000d 0)" 0::/
	for text in '' 5 '5 0' '-5 5' '5 -5' 'x y'; do
		put cg/cpu.max "$text"
		same "$(quota .)" 0
	done
	put cg/cpu.max '10 5'
	same "$(quota .)" 2
}
