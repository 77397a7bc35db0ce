bridge-rules-title = Trucks on a bridge (Programmers 42583)
bridge-rules =
    Trucks cross a bridge in a fixed order. Each second, from second 1:
    - Every truck on the bridge moves on by 1. One that has been on it for bridge_length seconds leaves.
    - The next truck then goes on, if the load with it is at most weight.
    The answer is the second in which the last truck leaves.
bridge-rules-input = solution(bridge_length, weight, truck_weights). The length, the weight and the number of trucks are each from 1 to 10,000, and a truck weighs from 1 to weight. On stdin: the length, the weight, the number of trucks, their weights.
bridge-rules-traps =
    - A truck can go on in the very second in which another leaves.
    - A load of exactly weight is allowed.
    - One truck alone takes bridge_length + 1 seconds.
    - Adding up the whole bridge each second is slow: keep the load in a variable.

bridge-mistake-full-load-refused = A truck waits although the load with it would be exactly the limit.
bridge-mistake-full-load-refused-advice = Compare with <=.
bridge-mistake-leaving-truck-still-weighs = A truck that leaves still counts in that second's load.
bridge-mistake-leaving-truck-still-weighs-advice = Take the leaving truck off first, and then see whether the next one fits.
bridge-mistake-waits-for-an-empty-bridge = Once a truck has had to wait, it waits until the bridge is empty.
bridge-mistake-waits-for-an-empty-bridge-advice = Try the next truck again every second.
bridge-mistake-last-crossing-left-out = The answer is the second in which the last truck goes on.
bridge-mistake-last-crossing-left-out-advice = Add bridge_length for its crossing.
bridge-mistake-one-second-short = The answer is one too small.
bridge-mistake-one-second-short-advice = The second in which the last truck leaves counts too.
bridge-mistake-adds-the-queues-length = The last crossing is taken to last as long as the queue is, and the queue is not full yet.
bridge-mistake-adds-the-queues-length-advice = Add bridge_length, and not the size of the queue.

bridge-title = Trucks on a bridge
bridge-load = Load
bridge-across = Across
bridge-waiting = Waiting, the next on the right
bridge-key-truck = truck and its weight
bridge-start = The bridge is { $length } long, and bears { $limit }.
bridge-left = A truck of weight { $weight } leaves.
bridge-entered = A truck of weight { $weight } goes on, and the load is { $load }.
bridge-waits = The next truck waits, with a load of { $load } on the bridge.
bridge-limit = Limit
bridge-ends = The last truck is across.
bridge-drives = The trucks drive on.
