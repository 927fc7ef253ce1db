// Scopes, the order of evaluation and jumps, where a compiler is most easily wrong.
const log=console.log
function a(){ for (let i=0,f=()=>i;i<2;i++) log(f()); let x=1; { let x=2; x++; } log(x)}
a()
function b(n){ let r=[]; for (var k in {a:1,b:2}) r.push(k); for (k of [1,2]) r.push(k); const o={}; for (o.p of [7]) r.push(o.p); return r.join()+k }
log(b())
function c(){ let s=0; for(let i=0;i<3;i++){ let u; if(i==0) u=5; s+=u??1; try { if(i==1) log(w) } catch(e){log(e.name)}; let w=i } return s }
log(c())
function d(x){ let a=1; a = x ? a+1 : (a=5, a+1); let q=[1,2]; q=[q[1],q[0]]; let o={a}; o={b:o.a}; a=a++ + a; a = a || 3; a = Math.min(a, 9, a+1); [q[0],q[1]]=[q[1],q[0]]; return [a,q,o] }
log(d(0),d(1), 0*-5, -3*0, 0*0)
class A{ x=1; static n=A.name2??2; m(){return this.x} static s(){return 1} }
class B extends A{ y=this.x+1; constructor(){ const z=3; if(z) super(); this.z=z } m(){return (()=>super.m()+1)()} static s(){return super.s()+1} }
log(new B().m(), new B(), B.s(), A.n)
function e(){ l: for(let i=0;i<3;i++){ switch(i){ case 0: continue l; case 1: break; default: break l } log(i) } let i=0; do { if(i++<2) continue; log(i) } while(i<4); m: n: while(i<6){ i++; for(;;) continue m } return i }
log(e())
function f(a,a2=a,{z}={z:1},...r){ var a; var z; function a2(){}; return [a,typeof a2,z,r.length] } log(f(1))
const g=function h(n){ return n? h(n-1)+1:0 }; log(g(3), typeof h)
function k(){ { function p(){return 1} } let t=p(); if(t){ function q(){return 2} } return t+q() } log(k())
function k2(){ { function p(){return 1} } let p=3; return p } log(k2())
let ar=[1,2,3]; ar.length=1; ar.length=3; log(ar, ar.pop(), ar.shift(), ar); ar.splice(0,0,1,2,3); log(ar, [3,,undefined,1].sort())
log(JSON.parse('[1,-0.5e1,{"a":[null,false],"b":"x,]"},true]'), Object.keys({b:1,2:1,1:1}), +"-Infinity", +"+1", +"--1", +"-0x1", 1e21|0, -1.5|0, Infinity|0, 2**32+5>>>0)
log(new Int8Array([200,-200]), new Uint16Array([-1]), "ab".repeat(0)+"c".repeat(2.5), new Map([[1,2]]), {"a-b":1,c:{d:[1]}})
let v=5; v>>=1; v>>>=0; log(v>=2, v>1, v>>1, `${v}${`${v}`}`)
